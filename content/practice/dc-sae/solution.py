import math


def contrast_loss(anchor, positives, negatives, t=0.3):
    """Return the loss of one contest, in which the positives should win."""

    def score(code):
        dot = sum(a * b for a, b in zip(anchor, code))
        cosine = dot / (math.hypot(*anchor) * math.hypot(*code))
        return math.exp(cosine / t)

    P = sum(score(code) for code in positives)
    N = sum(score(code) for code in negatives)
    return math.log(1 + N / P)
