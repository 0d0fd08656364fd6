"""Compares a function with the model's answers. The page and the notebook both use it."""

import copy
import json
import math
import numbers


def plain(value):
    """Tuples and arrays count as lists, and any real number as a float."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, numbers.Real) and not isinstance(value, int):
        return float(value)
    return value


def kind(value):
    if value is None:
        return "None"
    kinds = {bool: "True or False", int: "a number", float: "a number", str: "a string"}
    return kinds.get(type(value), f"a {type(value).__name__}")


def fault(expected, got, tolerance, where="The result"):
    """Says what is wrong with `got`, or returns None."""
    if isinstance(got, float) and not math.isfinite(got):
        name = "NaN, which is not a number" if math.isnan(got) else "infinite"
        return f"{where} is {name}. Look for a division by zero, or an overflow."
    counts_as_flag = isinstance(expected, bool) and got in (0, 1)
    if kind(got) != kind(expected) and not counts_as_flag:
        forgot = " Is a return missing?" if got is None and where == "The result" else ""
        return f"{where} should be {kind(expected)}, but it is {kind(got)}.{forgot}"
    if isinstance(expected, list):
        if len(got) != len(expected):
            return f"{where} should have length {len(expected)}, but it has length {len(got)}."
        parts = range(len(expected))
    elif isinstance(expected, dict):
        if got.keys() != expected.keys():
            return f"{where} should have the keys {list(expected)}, but it has {list(got)}."
        parts = expected
    else:
        if kind(expected) == "a number":
            slack = tolerance * max(1, abs(expected))
            same = expected - slack <= got <= expected + slack
        else:
            same = got == expected
        return None if same else f"{where} should be {show(expected)}, but it is {show(got)}."
    inner = "result" if where == "The result" else where
    faults = (fault(expected[p], got[p], tolerance, f"{inner}[{p!r}]") for p in parts)
    return next(filter(None, faults), None)


def lined_up(expected, got, tolerance):
    """Puts the items of `got` in the order of the expected ones that they match."""
    if not (isinstance(expected, list) and isinstance(got, list)):
        return got
    unmatched = len(expected)
    place = lambda item: next(
        (i for i, ours in enumerate(expected) if not fault(ours, item, tolerance)), unmatched
    )
    return sorted(got, key=place)


def judge(exam, expected, got):
    if exam["anyOrder"]:
        got = lined_up(expected, got, exam["tolerance"])
    return fault(expected, got, exam["tolerance"])


def show(value):
    """A value as Python would write it, with its numbers short."""
    if isinstance(value, float):
        return f"{value:.7g}"
    if isinstance(value, list):
        text = "[" + ", ".join(map(show, value[:200])) + "]"
    else:
        text = repr(value)
    return text if len(text) <= 800 else text[:800] + " …"


def call_text(exam, args):
    return f"{exam['name']}({', '.join(map(show, args))})"


def smallest_first(exam):
    return sorted(exam["cases"], key=lambda case: len(json.dumps(case[0])))


def check(function, exam):
    """Raises on the smallest case that the function gets wrong."""
    for args, expected in smallest_first(exam):
        try:
            got = plain(function(*copy.deepcopy(args)))
        except Exception:
            print(f"{call_text(exam, args)} raised an error.")
            raise
        if problem := judge(exam, expected, got):
            lines = [call_text(exam, args), f"expected {show(expected)}", f"got {show(got)}"]
            raise AssertionError("\n".join([problem, *lines]))
    print(f"Passed all {len(exam['cases'])} cases.")
