"""Grade every candidate under the same rules, and write the round's folder."""

import re
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from ..common.errors import message_for
from ..common.workers import in_parallel
from ..grading.grader import Grader, Options, build
from ..judge.checks import Progress, prepare
from ..kata.rulebook import rulebook_for
from ..kata.stages import select
from ..languages.registry import find_submission
from ..model.report import Report
from ..render import html, json, words
from .candidate import Candidate
from .ranking import Row, StageResult, as_csv, not_measured, ranked
from .times import show_duration

RESERVED = {"index", "con", "prn", "aux", "nul"}  # ours, and Windows' devices


@dataclass(frozen=True)
class Round:
    out: Path
    stage_ids: tuple[str, ...]
    options: Options
    time_limit: timedelta | None = None

    def run(self, candidates: Sequence[Candidate], jobs: int, progress: Progress) -> list[Row]:
        """Even after an error, the tables show the rows that were finished."""
        self.out.mkdir(parents=True, exist_ok=True)
        for stage in select(self.stage_ids):
            prepare(rulebook_for(self.options.rules), stage.checks, self.options.seed)
        rows = []
        try:
            with closing(in_parallel(self.grade, file_names(candidates), jobs)) as results:
                for (candidate, file), row in results:
                    rows.append(row or Row(candidate, file, "Its process died."))
                    progress("Grading", len(rows), len(candidates))
        finally:
            self.write_tables(rows, len(candidates))
        return rows

    def grade(self, job: tuple[Candidate, str]) -> Row:
        candidate, file = job
        paths = [self.out / f"{file}.{suffix}" for suffix in ("json", "html")]
        stages = select(self.stage_ids)
        try:
            submission = find_submission(candidate.open(), self.options.language)
            report = Grader(build(submission, self.options), self.options).report(stages)
        except Exception as error:
            return Row(candidate, file, message_for(error))
        limit, took = self.time_limit, candidate.took
        late = []
        if limit and took and took > limit:
            late = [f"Handed in after {show_duration(took)}; the limit is {show_duration(limit)}."]
        texts = [json.render(report), html.render(report, candidate.name, tuple(late))]
        for path, text in zip(paths, texts, strict=True):
            write(path, text)
        remarks = late + first_problem(report)
        if limit and took is None:
            remarks.insert(0, "The time limit was not checked: a time is missing.")
        results = {s.id: StageResult(s.status, s.points, s.max_points) for s in report.stages}
        flags = tuple(dict.fromkeys(flag.kind for flag in report.flags))
        return Row(candidate, file, " ".join(remarks), results, flags, report.language, bool(late))

    def write_tables(self, rows: list[Row], expected: int) -> None:
        limit = f" Time limit: {show_duration(self.time_limit)}." if self.time_limit else ""
        rules = (
            f"{len(rows)} of {expected} submissions. Stages: {', '.join(self.stage_ids)}.{limit} "
            f"Seed {self.options.seed}, sandbox: {self.options.sandbox.level}."
        )
        for id in sorted(not_measured(rows)):
            rules += f" The stage {id} is not measured in every language, so it counts for nobody."
        # The byte-order mark tells spreadsheets that this is UTF-8.
        write(self.out / "results.csv", "\ufeff" + as_csv(rows, self.stage_ids))
        write(self.out / "index.html", html.page("index.html", ranked=ranked(rows), rules=rules))


def first_problem(report: Report) -> list[str]:
    return [f"{s.id}: {words.sentence(s)}" for s in report.stages if not s.passed][:1]


def file_names(candidates: Sequence[Candidate]) -> list[tuple[Candidate, str]]:
    """Each candidate with a safe name of their own for their reports."""
    taken, found, encoding = set(RESERVED), [], sys.getfilesystemencoding()
    for candidate in candidates:
        plain = unicodedata.normalize("NFC", candidate.name).casefold()
        plain = plain.encode(encoding, "ignore").decode(encoding)
        name = base = "-".join(re.findall(r"\w+", plain))[:50] or "candidate"
        number = 1
        while name in taken:
            number += 1
            name = f"{base}-{number}"
        taken.add(name)
        found.append((candidate, name))
    return found


def write(path: Path, text: str) -> None:
    """The whole file or nothing."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(text.encode())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
