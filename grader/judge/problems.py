"""Explain code that gave no answer: the cause, the candidate's line, and what to do."""

from ..answers import Raised, Stopped
from ..child.monitor import MEMORY_LIMIT
from ..report import Location, Status

GUARD = 'Move code that runs at import under `if __name__ == "__main__":`'
NO_INPUT = "The grader passes everything as arguments"
ADVICE = {  # the first that is among the exception's classes
    "SyntaxError": "Mend that line, or the one before it",
    "ModuleNotFoundError": "Import only the standard library and the files that you hand in",
    "ImportError": "Check that the name exists, and that no two modules import each other",
    "SystemExit": "Do not call sys.exit() or exit() there",
    "EOFError": f"{NO_INPUT}, so do not call input()",
    "FileNotFoundError": f"{NO_INPUT}, so do not open a file",
    "PermissionError": "Use only the standard library and the files that you hand in",
    "RecursionError": "Look for a recursion that never reaches its base case",
    "MemoryError": f"The limit is {MEMORY_LIMIT // 2**30} GiB: look for ever-growing data",
}
SCRIPT_ERRORS = {"SystemExit", "EOFError", "FileNotFoundError"}


def advice_on(error: Raised, importing: bool = False) -> str | None:
    known = next((name for name in ADVICE if name in error.classes), None)
    if importing and (known is None or known in SCRIPT_ERRORS):
        return f"{ADVICE[known]}. {GUARD}" if known else f"Mend that line. {GUARD}"
    return ADVICE.get(known or "")


def status_of(stopped: Stopped) -> Status:
    return "timeout" if stopped.cause in ("hang", "deadline") else "error"


def event(stopped: Stopped) -> str:
    """What the code did."""
    if isinstance(stopped.cause, Raised):
        return f"raised {stopped.cause!r}"
    return {
        "hang": f"was still running after {stopped.detail}",
        "deadline": "used up the time for the whole stage",
        "death": f"ended the Python process ({stopped.detail})",
        "garbled": "wrote to the grader's channel, or answered with far too much",
    }[stopped.cause]


def explain(stopped: Stopped, subject: str, trace: tuple[Location, ...], importing: bool) -> str:
    """`subject` is the call, the import or the test that was running."""
    slow = "on a slow machine, raise the limits with --time-scale"
    if isinstance(stopped.cause, Raised):
        advice = advice_on(stopped.cause, importing) or "Mend that line"
    else:
        advice = {
            "hang": f"Look for a loop or a wait that never ends; {slow}",
            "deadline": f"Do less work in each call; {slow}",
            "death": "Return a value or raise an exception; do not end or crash the interpreter",
            "garbled": "Leave the process's files alone, and only return the answer",
        }[stopped.cause]
    where = f" at {trace[-1]}" if trace else ""
    return f"{subject} {event(stopped)}{where}. {advice}"
