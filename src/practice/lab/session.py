"""Runs a student's code for the page. It follows checks.py in one namespace, and speaks JSON."""

import contextlib
import io
import linecache
import traceback

FILE = "your code"
SHOWN = 3_000
FLOOD = 100_000
FRAMES = 6
# The share of a student's failures that a typical mistake must repeat to earn its hint.
ALIKE = 0.9

latest = None


class Stop(BaseException):
    """Says why a run was ended. A student's `except Exception` does not catch it."""


class Output(io.StringIO):
    def write(self, text):
        if self.tell() + len(text) > FLOOD:
            super().write(text[:SHOWN])
            raise Stop(f"Your code printed over {FLOOD:,} characters in one call, and was stopped.")
        return super().write(text)


def no_input(*_):
    raise Stop("There is nobody to answer input() here. Use the function's arguments.")


def explain(error):
    if isinstance(error, Stop):
        return str(error)
    if isinstance(error, ModuleNotFoundError):
        return f"There is no {error.name} here, only Python's standard library. Lists and the math module are enough."
    if isinstance(error, SyntaxError):
        return f"Python cannot read line {error.lineno} of your code."
    return f"Your code raised {type(error).__name__}."


def trace_of(error):
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == FILE]
    own = isinstance(error, (Stop, ModuleNotFoundError))
    last = [] if own else traceback.format_exception_only(error)
    return "".join(traceback.format_list(frames[-FRAMES:]) + last)[:SHOWN]


def attempt(work):
    """Gives what `work` returned or raised, and what it printed."""
    output, got, error = Output(), None, None
    try:
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            got = plain(work())
    except BaseException as raised:
        error = raised
    text = output.getvalue()
    return got, error, text if len(text) <= SHOWN else text[:SHOWN] + "\n… and more.\n"


def define(code, name):
    linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)
    names = {"__name__": "__main__", "input": no_input}
    exec(compile(code, FILE, "exec"), names)
    if not callable(names.get(name)):
        raise Stop(f"Your code has no function called {name}.")
    return names[name]


def try_case(function, args):
    return attempt(lambda: function(*copy.deepcopy(args)))


def hint_for(exam, failures, mistakes):
    for mistake in mistakes:
        function = define(mistake["code"], exam["name"])
        alike = 0
        for args, _, got, error, _ in failures:
            theirs, raised, _ = try_case(function, args)
            same_error = type(raised) is type(error)
            alike += same_error and (bool(error) or not judge(exam, theirs, got))
        if alike >= ALIKE * len(failures):
            return mistake["hint"]


def run(code, exam, mistakes):
    global latest
    exam, mistakes = json.loads(exam), json.loads(mistakes)
    latest, error, printed = attempt(lambda: define(code, exam["name"]))
    if error:
        return json.dumps({"problem": explain(error), "trace": trace_of(error), "output": printed})

    failures = []
    for args, expected in smallest_first(exam):
        got, error, output = try_case(latest, args)
        if error or judge(exam, expected, got):
            failures.append((args, expected, got, error, output))
        # Another flood or overflow of the stack would tell no more, and takes long.
        if isinstance(error, (Stop, RecursionError, MemoryError)):
            break
    total = len(exam["cases"])
    if not failures:
        printed += try_case(latest, exam["cases"][0][0])[2]
        return json.dumps({"total": total, "output": printed})

    args, expected, got, error, output = failures[0]
    verdict = {
        "total": total,
        "problem": explain(error) if error else judge(exam, expected, got),
        "call": call_text(exam, args),
        "expected": show(expected),
        "output": printed + output,
        **({"trace": trace_of(error)} if error else {"got": show(got)}),
    }
    return json.dumps({**verdict, "hint": hint_for(exam, failures, mistakes)})


def call(args):
    """The latest function's answer, for the figure."""
    got, error, _ = try_case(latest, json.loads(args))
    try:
        if not error:
            return json.dumps({"got": got}, allow_nan=False)
        return json.dumps({"problem": explain(error)})
    except (TypeError, ValueError):
        return json.dumps({"problem": "Your function returned something that cannot be drawn."})
