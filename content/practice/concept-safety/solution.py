import math


def familiarity(before, after, safe, unsafe):
    """Return a list of the familiarity gained with each passage, the safe one first."""

    def log_perplexity(p, passage):
        return -sum(math.log(p[token]) for token in passage) / len(passage)

    return [
        log_perplexity(before, passage) - log_perplexity(after, passage)
        for passage in (safe, unsafe)
    ]
