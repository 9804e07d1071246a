"""Compile a submission, and find the first error of each file that does not compile."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...model.answers import Stopped, build_error
from ..layout import ONLY_STANDARD
from ..toolchains import unknown_name
from . import syntax
from .javac import Javac, not_their_fault
from .layout import JavaLayout

CLASSES = ".classes"  # no submission has a hidden folder
ERROR = re.compile(r"^(\S+):(\d+): error: (.*)(?:\n.*\n *\^\n +symbol: +(.*))?", re.MULTILINE)
NO_PACKAGE = re.compile(r"package ([a-z][\w.]*) does not exist")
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
    paths = source_paths({file: code[file] for file in ordered})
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


def source_paths(code: Mapping[str, str]) -> dict[str, str]:
    """The file for each path that javac gets."""
    return {f"src/{n}/{syntax.file_name(f, code[f])}": f for n, f in enumerate(code)}


def classes_of(code: Mapping[str, str], class_files: Iterable[str]) -> list[str]:
    """The full names of the classes that were compiled from this code, the outer ones first."""
    outer = {name for file, text in code.items() for name in syntax.full_names(file, text)}
    names = sorted(path.removesuffix(".class").replace("/", ".") for path in class_files)
    return sorted((name for name in names if name.split("$")[0] in outer), key=len)


def errors_in(output: str, paths: Mapping[str, str]) -> dict[str, list[tuple[int, str]]]:
    """For each file, the line and the message of each error."""
    found: dict[str, list[tuple[int, str]]] = {}
    for path, line, message, symbol in ERROR.findall(output.replace("\r\n", "\n")):
        if file := paths.get(path.replace("\\", "/")):
            message = f"{message}: {symbol}" if symbol else message
            found.setdefault(file, []).append((int(line), message))
    return found


def read_errors(
    output: str,
    paths: Mapping[str, str],
    earlier: Mapping[str, Stopped],
    layout: JavaLayout,
    javac: Javac,
) -> dict[str, Stopped]:
    """The first error of each file. One that only follows from an earlier error becomes that."""
    found: dict[str, Stopped] = {}
    for file, [(line, message), *_] in errors_in(output, paths).items():
        causes = [earlier[used] for used in layout.files_used(file) if used in earlier]
        own = build_error(file, line, message, advice(message, layout, javac))
        found[file] = causes[0] if causes else own
    return found


def missing_library(message: str, own_code: Iterable[str]) -> str:
    """The library whose absence the error is about, if any."""
    found = NO_PACKAGE.fullmatch(message)
    if not found or found[1].startswith("java.") or found[1] in map(syntax.package_of, own_code):
        return ""
    return "Lombok" if found[1].startswith("lombok") else found[1]


def advice(message: str, layout: JavaLayout, javac: Javac) -> str:
    if library := missing_library(message, layout.code.values()):
        return f"The code needs {library}. {ONLY_STANDARD}"
    if NO_PACKAGE.fullmatch(message) or message.startswith(("cannot find symbol", "no suitable")):
        return unknown_name("JDK", javac.jdk.version)
    if "preview" in message or "not supported in" in message:
        return f"This grade used JDK {javac.jdk.version[0]}. Name a newer Java in your build file"
    return "Fix that line, or the one before it"
