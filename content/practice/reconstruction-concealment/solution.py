def blocked_share(views, words, blocked):
    """Return the share of the candidates that is blocked, from 0 to 1."""
    candidates = [word for word in words if all(fits(word, view) for view in views)]
    if not candidates:
        return 0
    return sum(word in blocked for word in candidates) / len(candidates)


def fits(word, view):
    return all(seen in ("_", letter) for seen, letter in zip(view, word))
