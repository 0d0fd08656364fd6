import math


def coverage_rewards(counts):
    """Return the coverage reward for one more attack in each cell: a list as long as counts."""

    def entropy(ns):
        total = sum(ns)
        return sum(n / total * math.log(total / n) for n in ns if n > 0)

    now = entropy(counts)
    gains = [entropy(counts[:b] + [n + 1] + counts[b + 1 :]) - now for b, n in enumerate(counts)]
    best = max(gains)
    if best <= 0:
        return [0.0] * len(counts)
    return [max(0.0, gain / best) for gain in gains]
