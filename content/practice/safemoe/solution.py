import math


def route(scores, top=2):
    """Return a list with each expert's share, in the order of `scores`."""
    chosen = sorted(range(len(scores)), key=lambda i: -scores[i])[:top]
    powers = [math.exp(score) for score in scores]
    total = sum(powers[i] for i in chosen)
    return [powers[i] / total if i in chosen else 0 for i in range(len(scores))]
