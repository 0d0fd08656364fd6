import math


def margin(w, anchor, preferred, other):
    """Return how much more similar the anchor is to `preferred` than to `other`, under w."""

    def retuned(text):
        point = [sum(weight * x for weight, x in zip(row, text)) for row in w]
        length = math.hypot(*point)
        return [x / length for x in point]

    a, p, n = retuned(anchor), retuned(preferred), retuned(other)
    return sum(x * (y - z) for x, y, z in zip(a, p, n))
