import math


def credit(rows, source, intervals=64):
    """Return a list with each row's credit for the attention on token `source`."""
    scores = [sum(column) for column in zip(*rows)]
    credits = [0.0] * len(rows)
    for i in range(intervals + 1):
        fade = i / intervals
        powers = [math.exp(fade * score) for score in scores]
        p = [power / sum(powers) for power in powers]
        weight = (0.5 if i in (0, intervals) else 1) / intervals
        for k, row in enumerate(rows):
            average = sum(share * vote for share, vote in zip(p, row))
            credits[k] += weight * p[source] * (row[source] - average)
    return credits
