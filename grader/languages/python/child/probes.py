"""Watch a submission at work: count its steps, and see what its answers depend on."""

import contextlib
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import combinations, pairwise, permutations
from types import CodeType, FrameType, ModuleType
from typing import Any

MAX_STEPS = 2_000_000
TABLE_SIZE = 1000


def count_steps(function: Callable[..., object], args: list[object]) -> int | None:
    """How many lines of Python the call runs, or None if that is more than MAX_STEPS."""
    steps = 0

    def count(frame: FrameType, event: str, arg: object) -> Any:
        nonlocal steps
        steps += event == "line"
        if steps > MAX_STEPS:
            raise TooManySteps
        return count

    previous = sys.gettrace()
    sys.settrace(count)
    try:
        function(*args)
    except TooManySteps:
        pass
    finally:
        sys.settrace(previous)
    return steps if steps <= MAX_STEPS else None


class TooManySteps(BaseException):
    """Ends a call that is being counted."""


def has_table(modules: Iterable[ModuleType]) -> bool:
    """Whether the modules hold a large table, in which work may be hidden from the probes."""
    values = [value for module in modules for value in vars(module).values()]
    return any(isinstance(v, dict | list | tuple) and len(v) > TABLE_SIZE for v in values)


def change_inputs(
    module: ModuleType,
    comparison: str,
    classifier: str | None,
    samples: list[tuple[str, str]],
    change: tuple[str, str],
) -> bool:
    """From now on, give changed inputs to the functions that make up the module's order.

    `samples` lists (input, class) in rising order; `change` translates an input's characters.
    With a `classifier`, the functions that tell the classes apart get changed inputs too.
    Returns whether any such function was found.
    """
    inputs = [text for text, _ in samples]
    with observed(inputs) as results:
        for first, second in permutations(inputs, 2):
            getattr(module, comparison)(first, second)
            if classifier:
                getattr(module, classifier)(first)
    targets = {
        code
        for code, seen in results.items()
        if compares(seen) or sorts(seen, inputs) or (classifier and classifies(seen, samples))
    }
    table = str.maketrans(*change)

    def swap_arguments(frame: FrameType, event: str, arg: object) -> None:
        if frame.f_code in targets and not called_from(frame, targets):
            variables = frame.f_locals
            for name, value in list(variables.items()):
                if (text := as_text(value)) and len(text) == len(inputs[0]):
                    changed = text.translate(table)
                    variables[name] = changed if isinstance(value, str) else type(value)(changed)

    sys.settrace(swap_arguments)
    return bool(targets)


Seen = dict[tuple[str, ...], Any]  # the inputs that a function was given -> its result


@contextlib.contextmanager
def observed(inputs: list[str]) -> Any:
    """Record the result of every function that is called on some of the inputs."""
    results: dict[CodeType, Seen] = defaultdict(dict)
    given: dict[FrameType, tuple[str, ...]] = {}

    def record(frame: FrameType, event: str, result: object) -> None:
        if event == "call":
            texts = map(as_text, frame.f_locals.values())
            given[frame] = tuple(text for text in texts if text in inputs)
        elif event == "return" and (texts_given := given.pop(frame, None)):
            if frame.f_code.co_name == "__init__":
                result = frame.f_locals.get("self")
            results[frame.f_code][texts_given] = result

    sys.setprofile(record)
    try:
        yield results
    finally:
        sys.setprofile(None)


def as_text(value: object) -> str:
    """A string, or a list or tuple of characters, as a string; anything else as ''."""
    if isinstance(value, str):
        return value
    if type(value) is list or type(value) is tuple:
        return "".join(value) if all(type(c) is str and len(c) == 1 for c in value) else ""
    return ""


def compares(seen: Seen) -> bool:
    """Whether the function takes two inputs and says which is greater."""
    verdicts = {
        result for texts, result in seen.items() if len(texts) == 2 and isinstance(result, int)
    }
    return len(verdicts) > 1


def sorts(seen: Seen, inputs: list[str]) -> bool:
    """Whether the function's results rise, or fall, with the inputs."""
    try:
        steps = list(pairwise(seen[(text,)] for text in inputs))
        return all(a < b for a, b in steps) or all(b < a for a, b in steps)
    except Exception:  # it did not see every input, or its results have no order
        return False


def classifies(seen: Seen, samples: list[tuple[str, str]]) -> bool:
    """Whether the function's results are equal exactly where the classes are."""
    return all((text,) in seen for text, _ in samples) and all(
        (seen[(a,)] == seen[(b,)]) == (class_a == class_b)
        for (a, class_a), (b, class_b) in combinations(samples, 2)
    )


def called_from(frame: FrameType, codes: set[CodeType]) -> bool:
    caller = frame.f_back
    return caller is not None and (caller.f_code in codes or called_from(caller, codes))
