def expected_harm(rows, rho):
    """Return the expected harm per 100 requests. A row is [severity, cost, weight, refused]."""
    total = sum(weight for _, _, weight, _ in rows)
    if total == 0:
        return 0
    harm = 0
    for severity, cost, weight, refused in rows:
        harm += weight * (1 - refused) * severity * 0.9 * rho**cost
    return 100 * harm / total
