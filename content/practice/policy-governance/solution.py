def match(patterns, facts, allowed, bindings=None):
    """Return a dict that fills every blank, or None if the cards cannot."""
    bindings = bindings or {}
    if not patterns:
        return bindings
    kind, *blanks = patterns[0]
    for card_kind, *names in facts:
        filled = dict(bindings)
        if card_kind == kind and all(
            filled.setdefault(blank, name) == name and name in allowed.get(blank, [name])
            for blank, name in zip(blanks, names)
        ):
            found = match(patterns[1:], facts, allowed, filled)
            if found is not None:
                return found
    return None
