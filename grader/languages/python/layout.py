"""The facts about Python's projects, and which of their folders holds the work."""

import posixpath
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial

from ...common.errors import UserError
from ...common.text import decode_code
from ...kata.functions import GAME
from ...kata.stages import CODING, FUNCTIONS
from ...model.stage import Stage
from ...model.submission import Submission
from ...source.files import Files, under
from ...source.reading import Source
from ..layout import CHOOSE_ONE, TELLING, Claim, Layout, Place
from ..toolchains import Version, lowest_allowed
from . import SUFFIXES
from .child.roots import SETTINGS, import_roots, parents
from .names import repaired
from .syntax import imported_words, top_names, written_names

MODULES = {stage.module for stage in CODING}
TEST = re.compile(r"^[ \t]*def +test\w*\(", re.MULTILINE)
GIVEN = {"Card", "Hand", "GameException"}
NEVER_THE_WORK = {"solutions", "grader"}  # beside parts/
MAX_ROOT_DEPTH = 3  # as in src/python/cards


class PythonLayout(Layout):
    language, suffixes = "python", SUFFIXES
    project_files = ("pyproject.toml",)

    def functions_in(self, text: str) -> dict[str, bool]:
        found = top_names(text)
        return found | {"show_hand": found[GAME.name]} if GAME.name in found else found

    def names_in(self, file: str) -> set[str]:
        return written_names(self.submission.code[file])

    def spelled(self, name: str) -> str:
        return name

    def is_named_after(self, file: str, stage: Stage) -> bool:
        """A single file that was handed in holds every stage."""
        if self.submission.only_file:
            return file == self.submission.only_file
        return posixpath.basename(module_of(file)) == stage.module

    def passes_on(self, file: str, stage: Stage) -> bool:
        return bool(self.sources[file].strip())

    def is_test(self, file: str) -> bool:
        return is_test_file(file) and file != self.submission.only_file

    def place_of(self, file: str) -> Place:
        """A stage can be imported from the top, or from a folder such as src."""
        if self.submission.only_file:
            return Place.USUAL if file == self.submission.only_file else Place.NEVER
        folder = posixpath.dirname(module_of(file))
        if not folder:
            return Place.USUAL
        return Place.INNER if folder in self.roots else Place.NEVER

    @cached_property
    def roots(self) -> list[str]:
        return roots_of(self.submission.files)

    def claim(self, file: str, stage: Stage) -> Claim:
        """As in an import: by its name, the earlier folder, and a package before a module."""
        claim, folder = super().claim(file, stage), posixpath.dirname(module_of(file))
        order = self.roots.index(folder) if folder in self.roots else -1
        is_package = claim.is_named and file.endswith("/__init__.py")
        return claim._replace(place=(claim.is_named, -order, is_package))

    def used_by(self, file: str) -> list[str]:
        words = imported_words(self.sources[file])
        return [other for other in self.sources if posixpath.basename(module_of(other)) in words]

    def version_in(self, text: str) -> Version:
        found = re.search(r"""(?m)^(?:requires-)?python *= *["'](.*?)["']""", text)
        return lowest_allowed(found[1]) if found else ()

    def has_work(self) -> bool | None:
        found = super().has_work()
        return False if found is None and test_files(self.submission) else found

    @classmethod
    def find(cls, source: Source) -> Submission:
        make = partial(Submission, source.label, language=cls.language, code_suffixes=SUFFIXES)
        all_files = repaired(source.files)
        if source.only_file and (only_file := next(iter(all_files))).endswith(SUFFIXES):
            files = with_imports(all_files, lambda name: source.beside(name, ".py"))
            return make(files, name=source.name, only_file=only_file)
        folder = work_folder(source.label, all_files)
        if outside := data_outside(all_files, folder):
            folder = project_that_imports(all_files, folder)
            outside = data_outside(all_files, folder)
        return make(
            without_left_skeletons(work_in(all_files, folder)),
            folder=folder,
            name=posixpath.basename(folder) or source.name,
            is_model_answer=source.is_model_answer,
            data_outside=outside,
        )


def module_of(file: str) -> str:
    return file.removesuffix("/__init__.py").removesuffix(".py")


def is_skeleton(text: str) -> bool:
    if "raise NotImplementedError" in text:
        return not written_names(text) - GIVEN
    return not text.strip()


def test_files(submission: Submission) -> list[str]:
    """The test files at the top and under tests/, and the other files there that hold tests."""
    return [
        name
        for name, text in submission.code.items()
        if ("/" not in name or name.startswith(("tests/", "test/")))
        and (is_test_file(name) or (TEST.search(text) and not name.endswith("conftest.py")))
    ]


def mixes_code_and_tests(submission: Submission) -> bool:
    """Whether a file of code imports pytest, for the tests that it also holds."""
    return any(
        "pytest" in imported_words(submission.code[name])
        for name in test_files(submission)
        if name == submission.only_file or not is_test_file(name)
    )


def is_test_file(name: str) -> bool:
    return posixpath.basename(name).startswith("test_")


def with_imports(files: Files, module: Callable[[str], Files]) -> Files:
    """The files, and those of each outside module that they import, directly or not."""
    files, waiting, seen = dict(files), list(files), set(NEVER_THE_WORK)
    while waiting:
        if (file := waiting.pop()).endswith(".py"):
            for name in sorted(imported_words(decode_code(files[file])) - seen):
                seen.add(name)
                new = {path: data for path, data in module(name).items() if path not in files}
                files |= new
                waiting += new
    return files


def roots_of(files: Mapping[str, bytes]) -> list[str]:
    return import_roots(files, files.__getitem__)


def work_in(files: Files, folder: str) -> Files:
    """The folder's files, and what belongs to them in the project around it."""
    work, top = under(files, folder), project_around(files, folder)
    if top is None:
        return work
    around = under(files, top)
    # The tests of this project itself are not the candidate's.
    tests = () if under(around, "grader") else ("tests/", "test_", "conftest.py", *SETTINGS)
    wanted = ("NOTES.md", "kata.toml", *tests)
    work = {path: data for path, data in around.items() if path.startswith(wanted)} | work
    places = [under(around, root) for root in ["", *roots_of(around)] if root not in NEVER_THE_WORK]

    def module(word: str) -> Files:
        names_the_work = word in (posixpath.basename(folder), "src")
        starts = () if names_the_work else (f"{word}.py", f"{word}/")
        return {path: at[path] for at in reversed(places) for path in at if path.startswith(starts)}

    return with_imports(work, module)


def project_around(files: Files, folder: str) -> str | None:
    """The folder that has the tests and settings for the work, if that is another one."""
    if not folder:
        return None
    parent, base = posixpath.split(folder)
    for top in [*parents(folder), ""][:MAX_ROOT_DEPTH]:
        if {folder, parent} & {posixpath.join(top, root) for root in roots_of(under(files, top))}:
            return top
    has_tests = any(map(is_test_file, under(files, posixpath.join(parent, "tests"))))
    return parent if base == "parts" or has_tests else None


def data_outside(files: Files, folder: str) -> tuple[str, ...]:
    """The other files whose names end a string in the folder's code."""
    if not folder:
        return ()
    code = b"\n".join(data for name, data in under(files, folder).items() if name.endswith(".py"))
    named = set(re.findall(r"""["'/]([\w.-]++)["']""", code.decode(errors="replace")))
    others = [
        path for path in files if not path.startswith(f"{folder}/") and not path.endswith(".py")
    ]
    return tuple(path for path in others if posixpath.basename(path) in named)


def project_that_imports(files: Files, folder: str) -> str:
    """The folder around it, if stages can be imported from there, as from src. Else itself."""
    top = project_around(files, folder)
    if top is not None and folder.removeprefix(top).lstrip("/") in roots_of(under(files, top)):
        return top
    return folder


def without_left_skeletons(files: Files) -> Files:
    """A skeleton at the top gives way to a file of its name in a folder such as src."""
    moved = {name for root in roots_of(files) for name in under(files, root)}
    left = {f"{module}.py" for module in MODULES} & moved & files.keys()
    left = {name for name in left if is_skeleton(decode_code(files[name]))}
    return {name: data for name, data in files.items() if name not in left}


def work_folder(source: str, files: Files) -> str:
    """The one outermost folder that holds stages, or else the one that holds tests."""
    code = [name for name in files if name.endswith(".py")]
    named = folders(top for top in map(module_of, code) if posixpath.basename(top) in MODULES)

    def defining(wanted: Iterable[str]) -> list[str]:
        own = [name for name in code if not is_test_file(name)]
        solving = [name for name in own if top_names(decode_code(files[name])).keys() & wanted]
        return outermost(folders(solving), files)

    found = outermost(named, files) or defining(TELLING | {GAME.name}) or defining(FUNCTIONS)
    if len(found) > 1:
        choices = ", ".join(f"{folder or '.'}/" for folder in found)
        raise UserError(f"{source} holds work in several folders: {choices}. {CHOOSE_ONE}")
    if found:
        return found[0]
    return "parts" if under(files, "solutions") and under(files, "grader") else ""


def folders(names: Iterable[str]) -> set[str]:
    return {folder for folder in map(posixpath.dirname, names) if "tests" not in folder.split("/")}


def outermost(candidates: set[str], files: Files) -> list[str]:
    """A folder inside another is its helper package, unless it is called parts."""

    def is_ours(folder: str) -> bool:
        """Whether it is in `solutions` or `grader` of a copy of this project."""
        steps = folder.split("/")
        parents = ["/".join(steps[:at]) for at, step in enumerate(steps) if step in NEVER_THE_WORK]
        return any(posixpath.join(p, "parts") in candidates or is_checkout(p) for p in parents)

    def is_checkout(folder: str) -> bool:
        return all(under(files, posixpath.join(folder, name)) for name in NEVER_THE_WORK)

    def is_helper(folder: str) -> bool:
        inside = any(other == "" or folder.startswith(f"{other}/") for other in own - {folder})
        return inside and posixpath.basename(folder) != "parts"

    own = {folder for folder in candidates if not is_ours(folder)}
    return sorted(folder for folder in own if not is_helper(folder))
