"""One run of `batch`: add the listed candidates to the round, and grade what is new or changed."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ...common.interrupts import interruptible
from ...common.workers import in_parallel
from ...judge.checks import Progress, prepare
from ...kata.rulebook import rulebook_for
from ...kata.stages import select
from ...source.git import is_url
from ..candidates.candidate import Candidate
from ..record.damage import damage_in
from ..record.entry import AWAITED, Entry
from ..record.folder import Tell
from ..record.work import Copied
from ..standings.tables import Standings, publish
from .matching import matched, same_source
from .opening import opened
from .shards import Shard
from .update import Job, Updater

NOTHING_READ = (
    "Warning: nobody was graded, because no source could be read. In a roster, a path starts at "
    "the roster's folder, and --column source=HEADING chooses the column that holds the work."
)


class Round:
    def __init__(self, updater: Updater, tell: Tell, progress: Progress) -> None:
        self.updater, self.record = updater, updater.record
        self.tell, self.progress = tell, progress
        self.entries: dict[str, Entry] = {}  # by file, as they are on disk
        self.left: dict[str, Job] = {}

    def run(self, listed: Sequence[Candidate], shard: Shard | None, workers: int) -> Standings:
        """Even after an error, the tables show every row of the round."""
        with opened(self.record, self.updater.header, self.tell) as outputs:
            header = self.record.header()
            self.entries = {entry.file: entry for entry in self.record.entries()}
            for entry in self.entries.values():
                for sentence in damage_in(self.record, entry):
                    self.tell(sentence)
            known = {result.id for entry in self.entries.values() for result in entry.results}
            self.left = self.jobs(listed, shard)
            try:
                for job in list(self.left.values()):
                    if isinstance(job.candidate, Copied) and job.candidate.problem in AWAITED:
                        self.finish(job.entry.not_graded(job.candidate.problem))
                    elif job.entry.file not in self.entries:
                        self.save(job.entry)
                    elif self.updater.unchanged(job):
                        self.finish(replace(job.entry, problem=""))
                jobs = list(self.left.values())
                self.progress("Grading", 0, len(jobs))
                if jobs and not self.updater.fetch_only:
                    self.make_cases()
                with closing(in_parallel(self.updater.update, jobs, workers, lost)) as results:
                    for done, (job, entry) in enumerate(results, 1):
                        self.finish(entry)
                        outputs.show_result(self.entries[job.entry.file])
                        self.progress("Grading", done, len(jobs))
            finally:
                with interruptible(False):
                    left = len(self.left.keys() & self.entries.keys())
                    standings = publish(outputs, header, list(self.entries.values()), left)
            outputs.check()
        current = {entry.current for entry in self.entries.values() if entry.current}
        self.tell(f"Graded now: {len(current - known)}. Graded before: {len(current & known)}.")
        entries = [entry for entry in self.entries.values() if entry.source]
        if entries and not any(entry.work or entry.result for entry in entries):
            standings.warnings.append(NOTHING_READ)
        return standings

    def jobs(self, listed: Sequence[Candidate], shard: Shard | None) -> dict[str, Job]:
        """By file: a job for each listed candidate, and for each other row that needs one."""
        found = {}
        for candidate, entry in matched(
            listed, list(self.entries.values()), self.record, self.tell
        ):
            if not shard or shard.holds(candidate):
                has_no_copy = entry.result is not None and not entry.work
                keep_result = has_no_copy and same_source(entry, candidate)
                found[entry.file] = Job(entry.listed_as(candidate), candidate, keep_result)
        for file, entry in self.entries.items():
            if file in found or (entry.result and self.updater.fits(entry.result, entry)):
                continue
            if entry.work:
                found[file] = Job(entry, self.record.copy_of(entry), keep_result=True)
            elif entry.result:  # of release 1.0.0, which kept no copy
                source = located(entry.source, self.record.out)
                found[file] = Job(entry, replace(entry.candidate, source=source), keep_result=True)
        return found

    def make_cases(self) -> None:
        """Once, before the workers are forked."""
        options = self.updater.options
        rulebook = rulebook_for(options.rules)
        for stage in select(self.updater.header.settings.stages):
            prepare(rulebook, rulebook.checks(stage), options.seed)

    def finish(self, entry: Entry) -> None:
        with interruptible(False):
            self.save(entry)
            del self.left[entry.file]

    def save(self, entry: Entry) -> None:
        if entry != self.entries.get(entry.file):
            entry = replace(entry, changed=time.time())
            self.record.save(entry)
            self.entries[entry.file] = entry


def lost(job: Job, problem: str) -> Entry:
    return job.entry.not_graded(problem)


def located(source: str, out: Path) -> str:
    """A relative path starts where an earlier run was made: here, or else beside the round."""
    if is_url(source) or Path(source).exists():
        return source
    beside = out.resolve().parent / source
    return str(beside) if beside.exists() else source
