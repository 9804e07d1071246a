"""Choose how a file is highlighted."""

import posixpath
from contextlib import suppress
from fnmatch import fnmatchcase

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name, get_lexer_for_filename
from pygments.util import ClassNotFound


def lexer_for(file: str, language: str) -> Lexer:
    """By the file's suffix. The language's own lexer is tried first, since the search is slow."""
    name = posixpath.basename(file)
    with suppress(ClassNotFound):
        own = get_lexer_by_name(language, stripnl=False)
        if any(fnmatchcase(name, pattern) for pattern in own.filenames):
            return own
    with suppress(ClassNotFound):
        return get_lexer_for_filename(name, stripnl=False)
    return get_lexer_by_name("text", stripnl=False)
