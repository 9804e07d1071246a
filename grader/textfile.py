"""Read a text file as editors and spreadsheets save it."""

import codecs
from pathlib import Path

from .errors import UserError

MARKS = [  # UTF-32's little-endian mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def read_text(path: Path) -> str:
    try:
        return decoded(path.read_bytes(), str(path))
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error


def decoded(data: bytes, name: str) -> str:
    """The text, with plain line ends and without a byte-order mark."""
    wide = [encoding for mark, encoding in MARKS if data.startswith(mark)]
    if not wide and b"\0" in data[:2]:
        wide = ["utf-16-le" if data[0] else "utf-16-be"]
    for encoding in wide[:1] or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            text = text.replace("\ufeff", "").removesuffix("\x1a")
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise UserError(f"{name} is not a text file. Save it as text or CSV, in UTF-8.")
