"""Find the work in a source, and each stage's file in it. Any layout will do."""

import posixpath
import re
from collections.abc import Mapping

from ...common.errors import UserError
from ...common.text import decode_code
from ...kata.stages import CODING
from ...model.signature import Class
from ...model.stage import Stage
from ...model.submission import Submission
from ...source.files import Files
from ...source.reading import Source
from ..roots import submission_of
from ..spelling import camel_case, signatures
from . import PLAIN, SUFFIXES, TYPED, syntax

LANGUAGE = "typescript"
OUTPUT = re.compile(r"(^|/)(dist|coverage)/")
NOT_RUN = re.compile(r"[._-](test|spec)\.\w+$|\.d\.[cm]?ts$|\.min\.js$|(^|/)__tests__/")


def find(source: Source) -> Submission:
    files = dict(source.files)
    if source.only_file and source.only_file.endswith(SUFFIXES):
        files = with_imports_beside(source)
    own = {name: data for name, data in files.items() if not OUTPUT.search(name)}
    if any(name.endswith(SUFFIXES) for name in own):
        files = own
    return submission_of(source._replace(files=files), LANGUAGE, SUFFIXES, ["package.json"])


def with_imports_beside(source: Source) -> dict[str, bytes]:
    """One file, and the files and folders beside it that it imports, directly or not."""
    files, waiting = dict(source.files), list(source.files)
    while waiting:
        for path in syntax.imports_in(decode_code(files[waiting.pop()])):
            if found := re.match(r"\./([\w-]+)", path):
                for suffix in (*SUFFIXES, ".json"):
                    beside: Files = source.beside(found[1], suffix)
                    waiting += [name for name in beside if name not in files]
                    files |= beside
    return files


def stem(path: str) -> str:
    return posixpath.splitext(path)[0]


def names_of(stage: Stage) -> list[str]:
    return [camel_case(signature.name) for signature in signatures(stage)]


def defined(text: str, stage: Stage) -> list[bool]:
    """For each of the stage's functions that the file has, whether it is more than a skeleton."""
    found, first = syntax.definitions(text), stage.functions[0].signature
    if isinstance(first, Class) and first.name not in found:
        return []
    return [found[name] for name in names_of(stage) if name in found]


def is_skeleton(text: str) -> bool:
    found = [has_code for stage in CODING for has_code in defined(text, stage)]
    return bool(found) and not any(found)


def main_code(submission: Submission) -> dict[str, str]:
    """The code without tests. Of x.ts and x.js the first counts, unless it is a skeleton."""
    code = {name: text for name, text in submission.code.items() if not NOT_RUN.search(name)}
    for typed in [name for name in code if name.endswith(TYPED)]:
        twins = [stem(typed) + suffix for suffix in PLAIN if stem(typed) + suffix in code]
        for name in [typed] if twins and is_skeleton(code[typed]) else twins:
            del code[name]
    return code


def is_named_after(path: str, stage: Stage) -> bool:
    """pokerStyle.ts, poker-style.js and PokerStyle.ts all are."""
    name = re.sub("[-_]", "", stem(posixpath.basename(path)).lower())
    return name == stage.id.replace("-", "")


def file_of(code: Mapping[str, str], stage: Stage, source: str) -> str | None:
    """The file with the stage's name, or else the one that has most of its functions."""
    offers = re.compile(r"\b({})\b|export\s*\*".format("|".join(names_of(stage))))
    scores = {}
    for name, text in code.items():
        found, named = defined(text, stage), is_named_after(name, stage)
        if found or named:
            has_them = any(found) or (not found and bool(offers.search(syntax.only_code(text))))
            scores[name] = (named and has_them, any(found), name.endswith(TYPED), named, sum(found))
    best = [name for name in scores if scores[name] == max(scores.values())]
    if len(best) > 1:
        raise UserError(
            f"{source} has the stage {stage.id} in several files: {', '.join(best)}. "
            "Grade the folder that counts, or use `handkata batch` if they are different people's."
        )
    return best[0] if best else None


def is_about_the_kata(name: str, text: str) -> bool:
    """Any script may have a function `compare`, but only ours have a `handType`."""
    telling = {each for stage in CODING for each in names_of(stage) if not each.islower()}
    named = any(is_named_after(name, stage) for stage in CODING)
    return named or any(word in text and word in syntax.definitions(text) for word in telling)


def has_work(submission: Submission) -> bool | None:
    code = main_code(submission)
    if not any(is_about_the_kata(name, text) for name, text in code.items()):
        return None
    files = {stage: file_of(code, stage, submission.source) for stage in CODING}
    functions = [defined(code[file], stage) for stage, file in files.items() if file]
    return any(not found or any(found) for found in functions)


def import_names(files: Mapping[str, str]) -> dict[str, str]:
    """Each path by which a file can be imported, from the top folder."""
    names = {posixpath.dirname(f) or ".": f for f in files if stem(f).split("/")[-1] == "index"}
    for file in sorted(files, key=lambda file: file.endswith(SUFFIXES)):
        names |= {stem(file) + suffix: file for suffix in ("", *SUFFIXES)}
    names |= {file: file for file in files}
    return names | {f"@/{name.removeprefix('src/')}": file for name, file in names.items()}


def files_used(code: Mapping[str, str], file: str) -> list[str]:
    """The file, and the files that it imports, directly or not."""
    names, used = import_names(code), [file]
    for name in used:
        for path in syntax.imports_in(code[name]):
            folder = posixpath.dirname(name) if path.startswith(".") else ""
            other = names.get(posixpath.normpath(posixpath.join(folder, path)))
            if other and other not in used:
                used.append(other)
    return used
