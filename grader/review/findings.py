"""The findings and the flags, each with a link to its place in the source."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..model.report import Example, Flag, Report
from ..render import words
from ..render.outline import Outline, Place
from .files import file_key
from .listing import Listing


class Linked(NamedTuple):
    text: str
    address: str = ""  # none, if the page does not have the file


class ShownFinding(NamedTuple):
    stage: str
    sentence: str
    place: Linked | None
    examples: list[list[tuple[str, Linked]]]  # the labelled rows of each


class Linker:
    def __init__(self, files: Sequence[Listing], hide: Callable[[str], str]) -> None:
        self.files, self.hide = {file.key: file for file in files}, hide

    def address(self, place: Place) -> str:
        if not (file := self.files.get(file_key(place.path))):
            return ""
        return f"#{file.key}-{place.line}" if 0 < place.line <= len(file.lines) else f"#{file.key}"

    def link(self, place: Place | None) -> Linked | None:
        if not (place and (address := self.address(place))):
            return None
        function = f"{self.hide(place.function)} in " if place.function else ""
        line = f", line {place.line}" if place.line else ""
        return Linked(function + self.files[file_key(place.path)].name + line, address)

    def flag(self, flag: Flag) -> Linked:
        line = flag.line if flag.line > 1 else 0  # 1 stands for the whole file
        return Linked(self.hide(str(flag)), self.address(Place(flag.file, line)))

    def findings(self, report: Report, outline: Outline) -> Iterator[ShownFinding]:
        for stage in words.explained(report):
            for at, (sentence, examples) in enumerate(words.sections(stage)):
                # Where the sentence says it all, its section has no example.
                first = stage.findings[at].example if stage.findings else None
                place = outline.place_of(stage.id, first or next(iter(examples), None))
                rows = list(map(self.rows, examples))
                yield ShownFinding(stage.id, self.hide(sentence), self.link(place), rows)

    def rows(self, example: Example) -> list[tuple[str, Linked]]:
        trace = (self.address(Place(step.file, step.line)) for step in example.trace)
        return [
            (label, Linked(self.hide(text), next(trace) if label == "at" else ""))
            for label, text in words.rows(example)
        ]
