"""Find the work: which files are code, tests or left out, and which file holds each stage.

`Layout` decides this for every language. A language's subclass supplies only its facts.
"""

import posixpath
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from functools import cached_property
from typing import ClassVar, NamedTuple

from ..common.text import decode_code
from ..kata.stages import CODING
from ..model.signature import Class
from ..model.stage import Stage
from ..model.submission import Submission
from ..source.files import Files
from ..source.reading import Source
from .roots import folders_above, project_folder, project_in, without_ours
from .spelling import camel_case, signatures
from .toolchains import Version, Wanted

ONLY_STANDARD = "Use only the standard library and the source files that you hand in"
CHOOSE_ONE = "Grade the one that counts, or use `handkata batch` if they are different people's."


class Place(IntEnum):
    """Where a file lies in its project. Of two files with a stage, the higher place counts."""

    NEVER = 0  # it holds no stage, but other code may use it
    OUTSIDE = 1  # it counts only if it holds a stage, or if other code uses it
    INNER = 2
    USUAL = 3


class Claim(NamedTuple):
    """The file with the highest claim holds a stage. The first difference decides."""

    solves: bool
    is_no_helper: bool  # a skeleton goes before a file that only shares a name with the stage
    place: tuple[int, ...]
    is_named: bool
    is_about_the_kata: bool
    functions: int
    suffix: int


def names_of(stage: Stage) -> list[str]:
    """The stage's functions, or the methods of its class, in snake case."""
    first = stage.functions[0].signature
    factory = [first.factory.name] if isinstance(first, Class) else []
    return factory + [signature.name for signature in signatures(stage)]


# Any program may have a `compare`, but only ours has a `hand_type`.
TELLING = {name for stage in CODING for name in names_of(stage) if "_" in name}


class Layout:
    language: ClassVar[str]
    suffixes: ClassVar[tuple[str, ...]]  # of x.ts and x.js, the earlier suffix counts
    project_files: ClassVar[tuple[str, ...]] = ()  # they mark the top of a project
    folder_is_one_scope: ClassVar[bool] = False  # a stage may be spread over a folder's files

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.functions = {file: self.functions_in(text) for file, text in submission.code.items()}
        self.ignored = {file: rule for file in submission.code if (rule := self.why_ignored(file))}
        self.sources = {f: text for f, text in submission.code.items() if f not in self.ignored}

    # The facts of a language

    def functions_in(self, text: str) -> dict[str, bool]:
        """The functions in a file, and whether each has more code than a skeleton's."""
        return {}

    def spelled(self, name: str) -> str:
        return camel_case(name)

    def has_class(self, file: str, name: str) -> bool:
        return name in self.functions[file]

    def is_named_after(self, file: str, stage: Stage) -> bool:
        return False

    def passes_on(self, file: str, stage: Stage) -> bool:
        """Whether the file may offer the stage's functions without defining them."""
        return False

    def is_test(self, file: str) -> bool:
        return False

    def why_ignored(self, file: str) -> str:
        """The rule by which the file is never built, if there is one."""
        return ""

    def place_of(self, file: str) -> Place:
        return Place.USUAL

    def used_by(self, file: str) -> Iterable[str]:
        """The files in `sources` that this one names."""
        return ()

    def version_in(self, text: str) -> Version:
        """The oldest toolchain that a project file allows. Empty if it does not say."""
        return ()

    @classmethod
    def files_beside(cls, source: Source, texts: list[str]) -> Files:
        """For a single file: the files beside it that these texts use."""
        return {}

    # What follows from them

    @classmethod
    def find(cls, source: Source) -> Submission:
        files = without_ours(source.files, cls.language)
        if source.only_file and source.only_file.lower().endswith(cls.suffixes):
            files = cls.with_files_beside(source)
        folder = project_folder(files, cls.suffixes, cls.project_files)
        found = Submission(
            source.label, project_in(files, folder), cls.language, cls.suffixes, folder
        )
        found = replace(found, name=source.name, is_model_answer=source.is_model_answer)
        return cls.with_lower_suffixes(found)

    @classmethod
    def with_files_beside(cls, source: Source) -> Files:
        files = dict(source.files)
        while True:
            texts = [decode_code(data) for data in files.values()]
            more = cls.files_beside(source, texts)
            if more.keys() <= files.keys():
                break
            files |= more
        for name in cls.project_files:
            beside = source.beside(*posixpath.splitext(name))
            files |= {name: beside[name]} if name in beside else {}
        return files

    @classmethod
    def with_lower_suffixes(cls, found: Submission) -> Submission:
        """Part1.JAVA counts as Part1.java, unless other files already have its work."""
        odd = [f for f in found.files if f.lower().endswith(cls.suffixes) and f not in found.code]
        if not odd:
            return found
        layout, files = cls(found), dict(found.files)
        written = {name for file in layout.main for name in layout.written_in(file)}
        for file in odd:
            stem, suffix = posixpath.splitext(file)
            plain, text = stem + suffix.lower(), decode_code(files[file])
            is_copy = any(layout.spelled(n) in layout.functions_in(text) for n in written & TELLING)
            if not is_copy and (plain not in found.code or layout.is_skeleton(plain)):
                files[plain] = files.pop(file)
        return replace(found, files=files)

    def defined(self, file: str, stage: Stage) -> dict[str, bool]:
        """The stage's functions in the file, and whether each is more than a skeleton."""
        first, found = stage.functions[0].signature, self.functions[file]
        if isinstance(first, Class) and not self.has_class(file, first.name):
            return {}
        return {n: found[self.spelled(n)] for n in names_of(stage) if self.spelled(n) in found}

    def written_in(self, file: str, stages: Iterable[Stage] = CODING) -> set[str]:
        defined = [pair for stage in stages for pair in self.defined(file, stage).items()]
        return {name for name, has_code in defined if has_code}

    def is_skeleton(self, file: str) -> bool:
        return any(self.defined(file, stage) for stage in CODING) and not self.written_in(file)

    def names_in(self, file: str) -> set[str]:
        """All functions in the file that have more code than a skeleton's."""
        return {name for name, has_code in self.functions[file].items() if has_code}

    def solves(self, file: str, stage: Stage) -> bool:
        """Whether the file has work on the stage, and not just a helper with one of its names."""
        written = self.written_in(file, [stage])
        if not self.is_named_after(file, stage):
            return bool(written & TELLING) or written == set(names_of(stage))
        return bool(written) or (not self.defined(file, stage) and self.passes_on(file, stage))

    def claim(self, file: str, stage: Stage) -> Claim:
        solves, is_named = self.solves(file, stage), self.is_named_after(file, stage)
        written = self.written_in(file, [stage])
        return Claim(
            solves=solves,
            is_no_helper=solves or is_named or not written,
            place=(self.place_of(file),),
            is_named=is_named,
            is_about_the_kata=bool(self.written_in(file) & TELLING),
            functions=len(written),
            suffix=-self.suffixes.index(posixpath.splitext(file)[1]),
        )

    @cached_property
    def holders(self) -> dict[str, list[str]]:
        """By the stage's id, the files with the highest claim. Several, if it is not clear."""
        files = [f for f in self.sources if not self.is_test(f) and self.place_of(f) > Place.NEVER]
        return {stage.id: self.best_of(files, stage) for stage in CODING}

    def best_of(self, files: list[str], stage: Stage) -> list[str]:
        possible = [f for f in files if self.defined(f, stage) or self.is_named_after(f, stage)]
        claims = {file: self.claim(file, stage) for file in possible}
        best = [file for file in claims if claims[file] == max(claims.values())]
        if best[1:] and not claims[best[0]].is_no_helper:
            return []
        folders = set(map(posixpath.dirname, best))
        outermost = [file for file in best if folders.isdisjoint(folders_above(file)[1:])]
        if self.folder_is_one_scope and len(set(map(posixpath.dirname, outermost))) == 1:
            return outermost[:1]
        return outermost

    def file_of(self, stage: Stage) -> str | None:
        found = self.holders.get(stage.id, [])
        return found[0] if len(found) == 1 else None

    def why_not_graded(self, stage: Stage) -> str:
        """A sentence, if the stage may have work that cannot be graded. Ask only when it is due."""
        source, found = self.submission.source, self.holders.get(stage.id, [])
        if len(found) > 1:
            files = ", ".join(found)
            return f"{source} has the stage {stage.id} in several files: {files}. {CHOOSE_ONE}"
        for file, rule in self.ignored.items():
            if not found and stage in CODING and self.solves(file, stage):
                return f"{source} has the stage {stage.id} only in {file}, but {rule}."
        return ""

    def has_work(self) -> bool | None:
        """False if there are only skeletons, or names that any code may have. None for nothing."""
        held = [(file, stage) for stage in CODING for file in self.holders[stage.id]]
        for file, stage in held:
            is_filled_in = bool(self.sources[file].strip()) and not self.is_skeleton(file)
            if self.written_in(file) & TELLING or (
                self.is_named_after(file, stage) and is_filled_in
            ):
                return True
        return False if held or any(map(self.written_in, self.submission.code)) else None

    @cached_property
    def main(self) -> list[str]:
        """The files that are built in any case. A skeleton gives way to work elsewhere."""
        holders = {file for files in self.holders.values() for file in files}

        def is_main(file: str) -> bool:
            is_inside = self.place_of(file) > Place.OUTSIDE
            return is_inside and not self.is_test(file) and not self.is_skeleton(file)

        return [file for file in self.sources if file in holders or is_main(file)]

    @cached_property
    def code(self) -> dict[str, str]:
        """The text of the files that are built: the main ones, and any others that they use."""
        return {file: self.sources[file] for file in self.files_used(*self.main)}

    def files_used(self, *files: str) -> list[str]:
        """These files, and those that they use, directly or not."""
        used = list(dict.fromkeys(files))
        for file in used:
            used += [other for other in dict.fromkeys(self.used_by(file)) if other not in used]
        return used

    def needed_of(self, more: Files) -> Files:
        """Those of some further files that the code uses."""
        whole = type(self)(replace(self.submission, files={**more, **self.submission.files}))
        whole.main = self.main
        return {file: more[file] for file in whole.code if file in more}

    def project_files_above(self, file: str) -> Iterator[str]:
        for folder in folders_above(file):
            paths = (posixpath.join(folder, name) for name in self.project_files)
            yield from (path for path in paths if path in self.submission.files)

    def wanted_version(self) -> Wanted:
        """The newest toolchain that a project around a stage's file asks for."""
        holders = [file for files in self.holders.values() for file in files]
        paths = {path for file in holders for path in self.project_files_above(file)}
        found = [Wanted(self.version_in(self.submission.text_of(path)), path) for path in paths]
        return max(found, default=Wanted())
