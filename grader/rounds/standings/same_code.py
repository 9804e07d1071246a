"""Find submissions with the same code, apart from layout and comments. Likeness is not judged."""

import posixpath
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise

from ...common.folders import PARTS
from ...common.lexers import lexer_for
from ...kata.stages import CODING
from ...languages.interface import Language
from ...languages.layout import Layout
from ...languages.registry import DEFAULT, LANGUAGES
from ...model.stage import Stage
from ..record.work import digest
from .graded import files_of

KIND = "same_code"  # of the flag
LONG_ENOUGH = 100  # tokens beyond the kit's; two people may write less alike by chance
RUN = 4  # tokens in a row; if the kit has the same run, it is not the candidate's own
MAX_FILE = 200_000
MAX_NAMED = 5
APART = "apart from layout and comments"
NOT_CODE = ("Token.Comment", "Token.Literal.String.Doc")
FOR_THE_COMPILER = "Token.Comment.Preproc"  # such as #include

Fingerprints = dict[str, tuple[str, ...]]  # a digest of some code, and the files that hold it


def fingerprints(layout: Layout, stages: Collection[Stage] = CODING) -> Fingerprints:
    """One for each stage's file, and one for all the code that the stages use."""
    language, code = LANGUAGES[layout.language], layout.submission.code
    homes = {stage: file for stage in stages if (file := layout.file_of(stage)) in code}
    used = files_of(layout, stages)
    tokens = {file: tokens_of(file, code[file], language) for file in used}
    own = {}
    for file in used:
        skeletons = [language.file_name(stage) for stage in CODING if layout.file_of(stage) == file]
        own[file] = len(runs_in(tokens[file]) - given_runs([file, *skeletons], language))
    found: Fingerprints = {}
    alone = homes.values() if language.suffixes else used  # a program has no file for a stage
    for files in [*([file] for file in alone), sorted(filter(own.__getitem__, used))]:
        if sum(own[file] for file in files) >= LONG_ENOUGH:
            texts = sorted(" ".join(tokens[file]) for file in files)
            found[digest(ascii(texts).encode())] = tuple(files)
    return found


def tokens_of(file: str, text: str, language: Language) -> list[str]:
    """Without what a formatter may change: spaces, quotes, semicolons and a last comma."""
    kept = []
    plain = language.plain_layout(text) if len(text) <= MAX_FILE else ""
    for kind, value in lexer_for(file, language.name).get_tokens(plain):
        if not str(kind).startswith(NOT_CODE) or str(kind).startswith(FOR_THE_COMPILER):
            kept.append(value.replace("'", '"'))
    words = re.findall(r"\w+|[^\s;]", " ".join(kept))
    return [word for word, after in pairwise([*words, "."]) if word != "," or after not in ")]}"]


def runs_in(tokens: Sequence[str]) -> set[tuple[str, ...]]:
    return {tuple(tokens[at : at + RUN]) for at in range(len(tokens) - RUN + 1)}


def given_runs(files: Iterable[str], language: Language) -> set[tuple[str, ...]]:
    """The runs in the kit's files that have these names."""
    folder, found = PARTS if language.name == DEFAULT else PARTS / language.name, set()
    names = set(map(posixpath.basename, files))
    for path in folder.glob("*"):
        if path.name in names and path.is_file():
            found |= runs_in(tokens_of(path.name, path.read_text(encoding="utf-8"), language))
    return found


def twins(prints: Mapping[str, Fingerprints]) -> dict[str, dict[str, list[str]]]:
    """For each candidate, the first few others with the same code, and the files that hold it."""
    holders: dict[str, list[str]] = {}
    for candidate, own in prints.items():
        for key in own:
            holders.setdefault(key, []).append(candidate)
    found: dict[str, dict[str, list[str]]] = {}
    for candidate, own in prints.items():
        for key, files in own.items():
            for other in holders[key][: MAX_NAMED + 2]:
                if other != candidate:
                    shared = found.setdefault(candidate, {}).setdefault(other, [])
                    shared += [file for file in files if file not in shared]
    return found


def sentences(others: Iterable[tuple[str, Sequence[str]]]) -> list[str]:
    """`others` are names, each with the files of this candidate that hold the same code."""
    by_files: dict[str, list[str]] = {}
    for name, files in others:
        by_files.setdefault(", ".join(sorted(files)), []).append(name)
    found = []
    for files, names in by_files.items():
        who = ", ".join(names[:MAX_NAMED]) + (" and others" if names[MAX_NAMED:] else "")
        found.append(f"The code in {files} is the same as that of {who}, {APART}.")
    return found
