import math


def dial_nudge(D, g, phi, c, T):
    """Return DIAL's nudge: a list with one number for each row of D."""
    z = [sum(row[k] * feature for row, feature in zip(D, phi)) for k in range(len(D[0]))]
    way = [math.tanh(sum(w * score for w, score in zip(row, z))) for row in D]
    knob = math.tanh(c / T)
    return [knob * push / (1 + math.exp(-gate)) for gate, push in zip(g, way)]
