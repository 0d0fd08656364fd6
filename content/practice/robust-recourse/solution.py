import math


def worst_weights(scores, eps):
    """Return the opponent's weights: a list with one number for each tree."""
    T = len(scores)
    mean = sum(scores) / T
    spread = math.sqrt(sum((h - mean) ** 2 for h in scores) / T)
    if spread < 1e-9:
        return [1 / T] * T
    tilts = [-math.sqrt(eps) * (h - mean) / spread for h in scores]
    return [(1 + d) / T for d in tilts]
