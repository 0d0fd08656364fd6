import math


def edge_effects(cells, factor):
    """Return four [log odds ratio, SE] pairs, with None for an edge that has a count of 0."""
    step = 2**factor
    effects = []
    for corner in range(8):
        if corner & step:
            continue
        (c, without), (a, with_prop) = cells[corner], cells[corner + step]
        b, d = with_prop - a, without - c
        if 0 in (a, b, c, d):
            effects.append(None)
        else:
            ratio = (a / b) / (c / d)
            effects.append([math.log(ratio), math.sqrt(1 / a + 1 / b + 1 / c + 1 / d)])
    return effects
