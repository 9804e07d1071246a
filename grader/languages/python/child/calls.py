"""Call a submission's functions, as a plan from the grader describes them. See `plans.py`."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from .plain import encode, encode_error, room_for

Plan = dict[str, Any]
LISTS: dict[int, list[object]] = defaultdict(list)  # by their place among the arguments
EMPTIED: list[list[object]] = [[]]  # holds the last result, after it was emptied


class BrokenRule(Exception):
    """The call did something wrong that its result does not show."""


def make_argument(module: Any, kind: Plan | None, value: Any) -> object:
    """The value with the submission's own objects in place of their letters."""
    if kind is None:
        return value
    if "list_of" in kind:
        return [make_argument(module, kind["list_of"], item) for item in value]
    cls = getattr(module, kind["record"])
    fields = zip(kind["fields"], value, strict=True)
    return cls(*(getattr(cls, enum)[members[letter]] for (enum, members), letter in fields))


def run_steps(module: Any, plan: Plan, steps: list[list[Any]]) -> list[object]:
    objects: dict[int, Any] = {}
    results = []
    for target, name, args, may_be_rejected in steps:
        if target not in objects:
            objects[target] = getattr(getattr(module, plan["name"]), plan["factory"])()
        kinds, has_result = plan["methods"][name]
        arguments = [make_argument(module, *pair) for pair in zip(kinds, args, strict=True)]
        allowed = getattr(module, plan["error"], ()) if may_be_rejected else ()
        try:
            result = getattr(objects[target], name)(*arguments)
        except allowed:
            result = plan["error"]
        if has_result:
            results.append(result)
    return results


def refilled(place: int, items: list[object]) -> list[object]:
    """Each call gets the same list, as from a caller who edits it in between."""
    LISTS[place][:] = items
    return LISTS[place]


def call_on_same_lists(function: Callable[..., object], *lists: list[object]) -> object:
    return function(*(refilled(place, items) for place, items in enumerate(lists)))


def call_for_new_list(function: Callable[..., object], items: list[object]) -> object:
    """Check that the result is a new list, and that the argument stays as it was."""
    given = refilled(0, items)
    result = function(given)
    if given != items:
        raise BrokenRule("changed")
    if result is given:
        raise BrokenRule("same")
    if EMPTIED[0]:
        EMPTIED[0] = []
        raise BrokenRule("reused")
    if type(result) is list:  # the caller may empty a new list; a cached one would stay empty
        result, EMPTIED[0] = result[:], result
        EMPTIED[0].clear()
    return result


def bind(module: object, plan: Plan) -> Callable[..., Any]:
    """A function that takes a case's plain arguments, and calls the submission with them."""

    def missing(*_: object) -> None:
        raise NotImplementedError(f"{plan['name']} is not defined")

    if not hasattr(module, plan["name"]):
        return missing
    if "methods" in plan:
        return partial(run_steps, module, plan)
    function: Callable[..., Any] = getattr(module, plan["name"])
    if plan["returns_new_list"]:
        return partial(call_for_new_list, function)
    return partial(call_on_same_lists, function) if plan["takes_lists"] else function


def attempt(function: Callable[..., object], args: Sequence[object], folder: str) -> Any:
    """The reply to one call: an encoded value, or a dict that says what went wrong."""
    try:
        value: Any = function(*args)
        kind = type(value)
        if (kind is int and -2 < value < 2) or (kind is str and len(value) < 100):
            return value  # most answers need no encoding
        return encode(value, room_for(args))
    except MemoryError:
        raise
    except BrokenRule as rule:
        return {"broken": str(rule)}
    except BaseException as error:
        return {"raised": encode_error(error, folder)}
