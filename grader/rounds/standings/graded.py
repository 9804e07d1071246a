"""Which files and flags are about the stages that a round grades."""

import posixpath
from collections.abc import Collection, Iterable

from ...kata.rules import STANDARD
from ...kata.stages import CODING, with_needs
from ...languages.evidence import is_example
from ...languages.layout import Layout
from ...languages.registry import LANGUAGES
from ...languages.released_examples import as_they_have_it
from ...model.report import Flag
from ...model.stage import Stage


def coding_stages(ids: Collection[str]) -> tuple[Stage, ...]:
    """A round of the tests stage alone may be about any of them."""
    return tuple(stage for stage in CODING if stage.id in ids) or CODING


def files_of(layout: Layout, stages: Collection[Stage]) -> list[str]:
    """The code that these stages use."""
    code = layout.submission.code
    if layout.suffixes:
        return layout.files_used(*(file for s in stages if (file := layout.file_of(s)) in code))
    # One program serves every stage, so only a file's name can tell.
    others = {stage.module for stage in CODING if stage not in with_needs(stages)}
    return [file for file in code if posixpath.basename(file).partition(".")[0] not in others]


def flags_about(layout: Layout, stages: Collection[Stage], flags: Collection[Flag]) -> list[Flag]:
    """Without those on the code or the provided tests of other stages alone."""
    if not flags:
        return []
    other_code = set(files_of(layout, CODING)) - set(files_of(layout, stages))
    other_tests = examples_of(layout, CODING) - examples_of(layout, stages)
    return [
        flag
        for flag in flags
        if flag.file not in other_code and posixpath.basename(flag.file) not in other_tests
    ]


def examples_of(layout: Layout, stages: Iterable[Stage]) -> set[str]:
    kit = LANGUAGES[layout.language].kit(tuple(stages), STANDARD)
    names = {*kit, *as_they_have_it(kit, layout.submission.files)}
    return {posixpath.basename(file) for file in names if is_example(file)}
