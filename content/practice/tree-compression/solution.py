def leaf_boxes(tree, low, high):
    """Return a list of [low, high, answer], one for each piece of the box that reaches a leaf."""
    if isinstance(tree, int):
        return [[low, high, tree]]
    feature, threshold, no, yes = tree
    yes_low, no_high = list(low), list(high)
    no_high[feature] = min(high[feature], threshold)
    yes_low[feature] = max(low[feature], threshold)
    pieces = []
    for branch, start, end in [(no, low, no_high), (yes, yes_low, high)]:
        if start[feature] < end[feature]:
            pieces += leaf_boxes(branch, start, end)
    return pieces
