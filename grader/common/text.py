"""From bytes to text, and from text to something that is safe to show."""

from functools import lru_cache

from charset_normalizer import from_bytes

from .errors import UserError

SAVED_AS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
NEVER_CODE = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]  # wide, with no byte-order mark


def decode(data: bytes, name: str) -> str:
    """The text of a list, a roster or a settings file, as an editor or a spreadsheet saved it."""
    text = from_bytes(data, cp_isolation=SAVED_AS).best()
    if text is None or "\0" in str(text):
        raise UserError(f"{name} is not a text file. Save it as text or CSV, in UTF-8.")
    # Joined files hold a byte-order mark for each part, and old tools end a file with Ctrl-Z.
    return plain_line_ends(str(text)).replace("\ufeff", "").removesuffix("\x1a")


@lru_cache(maxsize=32)  # each copy of a submission asks again
def decode_code(data: bytes) -> str:
    """The text of a candidate's file, in any encoding. Empty if the file is not text."""
    text = from_bytes(data, cp_exclusion=NEVER_CODE, threshold=1).best()
    return plain_line_ends(str(text or ""))


def plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """The text with control characters, other than the line end, written as escapes."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n")
