"""The error that users are meant to see, and what to say about any other."""

import tempfile
import traceback


class UserError(Exception):
    """The command cannot go on. The message says why, and what to do."""


def message_for(error: Exception) -> str:
    """What to tell the user. For a bug of ours, this also saves the traceback in a file."""
    if isinstance(error, UserError | OSError):
        return str(error)
    with tempfile.NamedTemporaryFile(
        "w", encoding="utf-8", prefix="handkata-error-", suffix=".txt", delete=False
    ) as file:
        traceback.print_exception(error, file=file)
    return f"a bug in handkata itself: {error!r}. For a bug report, the traceback is in {file.name}"
