"""Take out of the tests what does not compile, so that the rest still counts."""

import re
from collections.abc import Collection, Mapping

from ...suites.score import reason_for
from . import syntax
from .build import missing_library
from .methods import Method, methods_of

IMPORT = re.compile(r"\bimport\s[^;]*;")
IMPORTED = re.compile(r"(\w+|\*)\s*;")
UNKNOWN_NAME = re.compile(r"(?:cannot find symbol: \w+|package) (\w+)")
# Without such a method the tests would compile, but do something else.
CALLED_UNSEEN = re.compile(r"Before|After|Override|Parameters|Rule|^(setUp|tearDown)$")


class FilesOfTests:
    def __init__(self, code: Mapping[str, str], all_code: Collection[str]) -> None:
        self.code, self.all_code = dict(code), all_code
        self.left_out: dict[str, str] = {}  # as in `Switched`
        self.first_reason: dict[str, str] = {}  # later errors may follow from what was taken out
        self.libraries: dict[tuple[str, str], str] = {}  # by a file, and a name that it imports

    def take_out(self, file: str, errors: list[tuple[int, str]]) -> None:
        """Each error has a line and a message. It costs an import, a method, or else the file."""
        text = self.code[file]
        imports = [found.span() for found in IMPORT.finditer(syntax.only_code(text))]
        methods = list(filter(can_go, methods_of(text)))
        for line, message in errors:
            reason = self.reason(file, line, message)
            self.first_reason.setdefault(file, reason)
            spans = [span for span in imports if line in lines_of(text, *span)]
            for method in methods:
                if line in lines_of(text, method.start, method.end):
                    name = ".".join([*method.owners[1:], method.name])
                    self.left_out.setdefault(f"{file}::{name}", reason)
                    spans.append((method.start, method.end))
            if not spans:
                self.take_out_whole(file)
                return
            for start, end in spans:
                self.code[file] = blanked(self.code[file], start, end)

    def take_out_whole(self, file: str) -> None:
        del self.code[file]
        others = {n: why for n, why in self.left_out.items() if not n.startswith(f"{file}::")}
        self.left_out = others | {file: self.first_reason[file]}

    def reason(self, file: str, line: int, message: str) -> str:
        if library := missing_library(message, self.all_code):
            for name in IMPORTED.findall(self.code[file].split("\n")[line - 1]):
                self.libraries[file, name] = library
        elif unknown := UNKNOWN_NAME.match(message):
            library = self.libraries.get((file, unknown[1]), self.libraries.get((file, "*"), ""))
        if library:
            return reason_for("it needs another library", library)
        return reason_for("it does not compile", f"line {line}: {message}")


def can_go(method: Method) -> bool:
    return not any(map(CALLED_UNSEEN.search, [*method.annotations, method.name]))


def lines_of(text: str, start: int, end: int) -> range:
    """The numbers of the lines on which this part of the text has code."""
    first = end - len(syntax.only_code(text)[start:end].lstrip())
    return range(text.count("\n", 0, first) + 1, text.count("\n", 0, end) + 2)


def blanked(text: str, start: int, end: int) -> str:
    return text[:start] + re.sub(r"[^\n]", " ", text[start:end]) + text[end:]
