"""Compile a submission, and find the first error of each file that does not compile."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ...model.answers import Stopped
from . import syntax
from .javac import Javac, not_their_fault
from .layout import files_used

ERROR = re.compile(r"^(\S+):(\d+): error: (.*)(?:\n.*\n *\^\n +symbol: +(.*))?", re.MULTILINE)
EXIT = re.compile(r"\b(java\.lang\.)?System\.exit\b(?=\s*\()")


class Build(NamedTuple):
    classes: dict[str, bytes]  # the class files, by their paths
    errors: dict[str, Stopped]  # for each file that did not compile, the cause


def javac_name(file: str, text: str) -> str:
    """The name that javac wants for the file, whatever it is called in the submission."""
    public = [name for name, is_public in syntax.outer_types(text).items() if is_public]
    return (public[0] if public else re.sub("[^A-Za-z0-9]", "_", Path(file).stem)) + ".java"


def without_exit(text: str) -> str:
    """A call to System.exit fails that call, and not the whole stage."""
    for found in reversed(list(EXIT.finditer(syntax.only_code(text)))):
        text = f"{text[: found.start()]}handkata.Driver.exit{text[found.end() :]}"
    return text


def build(javac: Javac, code: Mapping[str, str]) -> Build:
    """Files with errors are left out, and the rest are compiled again, until none has an error."""
    paths = {f"src/{n}/{javac_name(file, code[file])}": file for n, file in enumerate(code)}
    errors: dict[str, Stopped] = {}
    while paths := {path: file for path, file in paths.items() if file not in errors}:
        sources = {path: without_exit(code[file]).encode() for path, file in paths.items()}
        run = javac.compile(sources)
        if run.code == 0:
            return Build(run.files | javac.driver, errors)
        found = read_errors(run.output, paths, code, errors)
        if not found:
            raise not_their_fault(run)
        errors |= found
    return Build({}, errors)


def read_errors(
    output: str, paths: Mapping[str, str], code: Mapping[str, str], earlier: Mapping[str, Stopped]
) -> dict[str, Stopped]:
    """The first error of each file. One that only follows from an earlier error becomes that."""
    found: dict[str, Stopped] = {}
    for path, line, message, symbol in ERROR.findall(output.replace("\r\n", "\n")):
        file = paths.get(path.replace("\\", "/"))
        if file is None or file in found:
            continue
        message = f"{message}: {symbol}" if symbol else message
        causes = [earlier[used] for used in files_used(code, file) if used in earlier]
        frames, during = ((file, int(line)),), f"compiling {Path(file).name}"
        own = Stopped("build", message[:300], frames, during=during, advice=advice(message, code))
        found[file] = causes[0] if causes else own
    return found


def advice(message: str, code: Mapping[str, str]) -> str:
    package = re.fullmatch(r"package ([a-z][\w]*\.?[\w.]*) does not exist", message)
    own = {syntax.package_of(text) for text in code.values()}
    if not package or package[1] in own or package[1].startswith("java."):
        return "Fix that line, or the one before it"
    library = "Lombok" if package[1].startswith("lombok") else package[1]
    return f"The code needs {library}. Use only the standard library and the files that you hand in"
