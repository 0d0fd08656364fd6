def holm(p_values):
    """Return a list of True or False: which tests survive, in the order given."""
    passed = [False] * len(p_values)
    order = sorted(range(len(p_values)), key=lambda i: p_values[i])
    for rank, i in enumerate(order):
        if p_values[i] > 0.05 / (len(p_values) - rank):
            break
        passed[i] = True
    return passed
