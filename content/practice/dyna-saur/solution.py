import math


def nearest_allowed(u, a):
    """Return the push that reaches the motors: a list with one number for each."""
    length = math.hypot(*u)
    if length == 0:
        return a
    w = [part / length for part in u]
    reach = sum(abs(part) for part in w)
    b = (2 * length - 1) * reach

    def place(push):
        return sum(part * amount for part, amount in zip(w, push))

    def slid(distance):
        return [max(-1, min(1, amount + distance * part)) for part, amount in zip(w, a)]

    if place(a) >= b:
        return a
    # At `far`, every motor that can move has reached its limit.
    near, far = 0, 2 / min(abs(part) for part in w if part)
    for _ in range(60):
        middle = (near + far) / 2
        if place(slid(middle)) >= b:
            far = middle
        else:
            near = middle
    return slid(far)
