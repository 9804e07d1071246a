"""What `watch` shows. The verdict comes first, and the rest gives way in a small window."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from click import style

from ..common.shell import command_line
from ..common.text import one_line
from ..model.report import Report, StageReport
from . import advice, text, words
from .terminal import labelled

BOLD, RESET = style("", bold=True, reset=False), style("")
WATCHING = "Watching for saves. Ctrl-C ends this."


@dataclass
class Screen:
    folder: str
    ids: Sequence[str] = ()
    current: str = ""  # the stage that is being worked on
    doing: str = "Starting"
    stages: dict[str, StageReport] = field(default_factory=dict)
    report: Report | None = None
    error: str = ""
    live: bool = False

    @property
    def finished(self) -> bool:
        return bool(self.report or self.error)

    def lines(self, seconds: float = 0, height: int = sys.maxsize) -> list[str]:
        if self.error:
            return labelled("", f"{one_line(self.error)} Waiting for the next save.").split("\n")
        known = [self.stages[id] for id in self.ids if id in self.stages]
        focus = self.focus(known)
        top, details = self.heading(seconds).split("\n"), explanation(focus) if focus else []
        rows = text.stage_table(known).split("\n") if known else []
        if len(top) + len(rows) + len(details) + 3 > height:
            rows = text.stage_table([focus]).split("\n") if focus else []
            rows += labelled("", others(known, focus), indent=2).split("\n")
        top, bottom = [*top, "", *rows], ["", WATCHING]
        if len(top) + len(details) + len(bottom) > height:
            whole = one_line(command_line(["handkata", "grade", self.folder]))
            bottom = labelled("", f"Watching for saves. For all of the report: {whole}").split("\n")
            details = shortened(details, height - len(top) - len(bottom))
        return [*top, *details, *bottom][:height]

    def heading(self, seconds: float) -> str:
        if not (report := self.report):
            meter = ("#" * len(self.stages)).ljust(len(self.ids), ".")
            return labelled(f"[{meter}]", f"{self.doing} ({seconds:.0f} s)")
        verdict = style(f"{words.verdict(report)}.", bold=True)
        return "\n".join([verdict, *advice.lines(report, self.live)])

    def focus(self, known: list[StageReport]) -> StageReport | None:
        """The current stage if it needs explaining, else the first that does; or its cause."""
        for stage in sorted(known, key=lambda stage: stage.id != self.current):
            if stage.diagnosis or (stage.tests and stage.id == self.current):
                return self.stages.get(stage.because or "", stage)
        return None


def others(known: list[StageReport], focus: StageReport | None) -> str:
    """The other stages in few words."""
    by_status: dict[str, list[str]] = {}
    for stage in known:
        if stage is not focus:
            by_status.setdefault(words.status(stage), []).append(stage.id)
    return "; ".join(f"{status}: {', '.join(ids)}" for status, ids in by_status.items())


def explanation(stage: StageReport) -> list[str]:
    parts = ["", text.failure(stage)] if stage.diagnosis else []
    if stage.tests:
        parts += text.test_lists(replace(stage.tests, caught=()))
    lines, bold = [], False
    for line in "\n".join(parts).split("\n"):  # each line gets its own colours, to stand alone
        bold = bold or BOLD in line
        lines.append(style(line, bold=True) if bold else line)
        bold = bold and not line.endswith(RESET)
    return lines


def shortened(lines: list[str], room: int) -> list[str]:
    """Keep the sentences, which are bold. Leave out examples from the last; cut the first."""
    blocks = [list(block) for _, block in groupby(lines, key=lambda line: BOLD in line)]
    examples = [block for block in blocks if BOLD not in block[0] and any(block)]
    for block in reversed(examples):
        if (too_many := sum(map(len, blocks)) - room) > 0:
            del block[-too_many if block is examples[0] else 0 :]
    return [line for block in blocks for line in block][: max(room, 0)]
