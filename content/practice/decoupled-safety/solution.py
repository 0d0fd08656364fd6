import math


def correction(guess_prompt, guess_banned, noise_empty, noise_prompt, noise_banned, k):
    """Return the correction gamma, as a pair (dish, topping)."""
    evidence = math.exp(-math.dist(guess_prompt, guess_banned) ** 2 / 2)
    return [k * evidence * (banned - other) for banned, other in zip(noise_banned, noise_prompt)]
