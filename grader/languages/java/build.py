"""Compile a submission, and find the first error of each file that does not compile."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ...model.answers import Stopped, build_error
from ..layout import ONLY_STANDARD
from ..toolchains import unknown_name
from . import syntax
from .javac import Javac, not_their_fault
from .layout import JavaLayout

ERROR = re.compile(r"^(\S+):(\d+): error: (.*)(?:\n.*\n *\^\n +symbol: +(.*))?", re.MULTILINE)
EXIT = re.compile(r"\b(java\.lang\.)?System\.exit\b(?=\s*\()")


class Build(NamedTuple):
    classes: dict[str, bytes]  # the class files, by their paths
    errors: dict[str, Stopped]  # for each file that did not compile, the cause


def without_exit(text: str) -> str:
    """A call to System.exit fails that call, and not the whole stage."""
    for found in reversed(list(EXIT.finditer(syntax.only_code(text)))):
        text = f"{text[: found.start()]}handkata.Driver.exit{text[found.end() :]}"
    return text


def build(javac: Javac, layout: JavaLayout) -> Build:
    """Files with errors are left out, and the rest are compiled again, until none has an error.

    Of two files with one class, javac blames the later, so the better place goes first.
    """
    code, errors = layout.code, dict[str, Stopped]()
    ordered = sorted(code, key=layout.place_of, reverse=True)
    paths = {f"src/{n}/{syntax.file_name(f, code[f])}": f for n, f in enumerate(ordered)}
    while paths := {path: file for path, file in paths.items() if file not in errors}:
        run = javac.compile({path: without_exit(code[f]).encode() for path, f in paths.items()})
        if run.code == 0:
            return Build({**run.files, **javac.driver}, errors)
        found = read_errors(run.output, paths, errors, layout, javac)
        if not found:
            raise not_their_fault(run)
        if not errors:
            javac.compile_driver()
        errors |= found
    return Build({}, errors)


def read_errors(
    output: str,
    paths: Mapping[str, str],
    earlier: Mapping[str, Stopped],
    layout: JavaLayout,
    javac: Javac,
) -> dict[str, Stopped]:
    """The first error of each file. One that only follows from an earlier error becomes that."""
    found: dict[str, Stopped] = {}
    for path, line, message, symbol in ERROR.findall(output.replace("\r\n", "\n")):
        file = paths.get(path.replace("\\", "/"))
        if file is None or file in found:
            continue
        message = f"{message}: {symbol}" if symbol else message
        causes = [earlier[used] for used in layout.files_used(file) if used in earlier]
        own = build_error(file, int(line), message, advice(message, layout, javac))
        found[file] = causes[0] if causes else own
    return found


def advice(message: str, layout: JavaLayout, javac: Javac) -> str:
    package = re.fullmatch(r"package ([a-z][\w.]*) does not exist", message)
    own = {syntax.package_of(text) for text in layout.code.values()}
    if package and package[1] not in own and not package[1].startswith("java."):
        library = "Lombok" if package[1].startswith("lombok") else package[1]
        return f"The code needs {library}. {ONLY_STANDARD}"
    if package or message.startswith(("cannot find symbol", "no suitable")):
        return unknown_name("JDK", javac.jdk.version)
    if "preview" in message or "not supported in" in message:
        return f"This grade used JDK {javac.jdk.version[0]}. Name a newer Java in your build file"
    return "Fix that line, or the one before it"
