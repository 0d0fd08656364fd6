import math


def attend(tokens, query, clean_share):
    """Return the photo's share of attention and its pull, as [share, [vx, vy]]."""
    scores = [clean_share / 4 * math.exp(query[0] * kx + query[1] * ky) for _, _, kx, ky in tokens]
    total = sum(scores) + 1 - clean_share
    attention = [score / total for score in scores]
    v = [sum(a * token[axis] for a, token in zip(attention, tokens)) for axis in (0, 1)]
    return [sum(attention), v]
