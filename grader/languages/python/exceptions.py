"""Decode an exception that the child sent, and give advice on it."""

import re
import sys
from typing import Any

from ...model.answers import MAX_FRAMES, NO_FILE, NO_INPUT, TOO_DEEP, Raised, Stopped
from ...runner.limits import too_much_memory
from ..layout import ONLY_STANDARD
from ..toolchains import unknown_name
from .child.plain import MAX_MESSAGE

GUARD = 'If that code only tries out your functions, move it under `if __name__ == "__main__":`'
ADVICE = {  # the first that is among the exception's classes
    "SyntaxError": "Fix that line, or the one before it",
    "ModuleNotFoundError": (
        "Modules are looked for in the standard library, beside the stages' files, in src/, "
        "and in the folders of pytest's `pythonpath`. Installed packages are not available"
    ),
    "ImportError": "Check the module and the name in that import",
    "SystemExit": "Do not call sys.exit() or exit() there",
    "EOFError": f"{NO_INPUT}, so do not call input()",
    "FileNotFoundError": NO_FILE,
    "PermissionError": ONLY_STANDARD,
    "RecursionError": TOO_DEEP,
    "MemoryError": too_much_memory(),
}
CIRCULAR = "If your modules import each other, move what they share into a module of its own"
SCRIPT_ERRORS = {"SystemExit", "EOFError", "FileNotFoundError"}


def decode_error(data: Any, rejection: str = "", importing: bool = False) -> Raised:
    """`rejection` names the class that means invalid input."""
    match data:
        case {"classes": [_, *_] as classes, "message": str(message), "frames": list(frames)}:
            names = [str(name)[:MAX_MESSAGE] for name in classes[:10]]
            places = tuple(map(decode_frame, frames[:MAX_FRAMES]))
            if rejection and rejection in names:
                return Raised("rejected", names[0], message[:MAX_MESSAGE], places)
            what_to_do = advice(names, message, importing)
            error = Raised("other", names[0], message[:MAX_MESSAGE], places, what_to_do)
            return error._replace(kind="not_written") if "NotImplementedError" in names else error
    raise Stopped("bad_reply")


def decode_frame(data: Any) -> tuple[str, int]:
    match data:
        case [str(file), int(line)]:
            return file[:MAX_MESSAGE], line
    raise Stopped("bad_reply")


def advice(classes: list[str], message: str, importing: bool) -> str:
    if "circular import" in message:
        return CIRCULAR
    module = re.match(r"(?:module|cannot import name '\w+' from) '(\w+)", message)
    if module and module[1] in sys.stdlib_module_names:
        return unknown_name("Python", sys.version_info[:2])
    for name, text in ADVICE.items():
        if name in classes:
            return f"{text}. {GUARD}" if importing and name in SCRIPT_ERRORS else text
    return f"Fix that line. {GUARD}" if importing else ""
