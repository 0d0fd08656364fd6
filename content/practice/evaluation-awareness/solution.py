def matched_shift(questions):
    """Return the gap that matching finds, in percentage points."""
    total = weights = 0
    for tries in questions:
        said = [safe for aware, safe in tries if aware]
        unsaid = [safe for aware, safe in tries if not aware]
        if said and unsaid:
            gap = sum(said) / len(said) - sum(unsaid) / len(unsaid)
            weight = len(said) * len(unsaid) / len(tries)
            total += weight * gap
            weights += weight
    return 100 * total / weights if weights else 0
