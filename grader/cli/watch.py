from collections.abc import Iterator

import click

from ..common.errors import UserError
from ..grading.grader import Grader, Options, build
from ..grading.kit import SETTINGS, listed_stages
from ..kata.stages import CODING
from ..languages.registry import open_submission
from ..model.report import StageReport
from ..model.stage import Stage
from ..render import text
from .options import grading_options, stage_options
from .output import say


@click.command()
@click.argument(
    "folder", metavar="[DIR]", type=click.Path(exists=True, file_okay=False), default="."
)
@stage_options
@grading_options
@click.option("--poll", is_flag=True, help="Do not rely on file events, as on a network drive.")
def watch(folder: str, stages: tuple[Stage, ...], options: Options, poll: bool) -> None:
    """Grade on every save, one stage at a time.

    This grades the current stage, then the earlier ones, and moves on when all of them pass.

    \b
    Examples:
      handkata watch my-kata
      handkata watch --through part2 --poll
    """
    current: Stage | None = None
    seen: object = None
    for _ in saves(folder, poll):
        try:
            submission = open_submission(folder, options.language)
            if seen != (state := (submission.code, submission.files.get(SETTINGS))):
                chosen = stages or listed_stages(submission.files) or CODING
                click.clear()
                current = advance(Grader(build(submission, options), options), chosen, current)
                say("\nWatching for saves. Ctrl-C ends this.")
                seen = state
        except UserError as error:  # perhaps a file that is being written
            if seen != str(error):
                say(f"{error} Waiting for the next save.")
            seen = str(error)


def saves(folder: str, poll: bool) -> Iterator[object]:
    """Yields at the start, at each change, and every second in case the system missed one."""
    import watchfiles

    yield None
    for polling in (poll or None, True):
        try:
            yield from watchfiles.watch(
                folder,
                force_polling=polling,
                rust_timeout=1000,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            )
        except (OSError, RuntimeError):  # such as too many watches
            if polling:
                raise


def advance(grader: Grader, stages: tuple[Stage, ...], current: Stage | None) -> Stage:
    """Show the current stage, then earlier ones, then later ones while all pass.

    Return the last stage that was reached.
    """
    place = stages.index(current) if current in stages else 0
    reports: dict[Stage, StageReport] = {}
    for stage in (stages[place], *stages[:place], *stages[place + 1 :]):
        if stages.index(stage) > place and not all(report.passed for report in reports.values()):
            break
        report = reports[stage] = grader.stage(stage, stages)
        click.echo(text.stage_table([report]))
        if report.diagnosis and not report.because:
            click.echo(f"\n{text.failure(report)}\n")
    ordered = tuple(reports[stage] for stage in stages if stage in reports)
    if tests := ordered[-1].tests:
        click.echo("\n".join(text.test_lists(tests)))
    passed = sum(report.passed for report in ordered)
    meter = "#" * passed + "-" * (len(stages) - passed)
    say(f"\n[{meter}] {passed} of {len(stages)} stages passed")
    say(text.next_step(ordered, grader.language.name), "Next:")
    return stages[len(ordered) - 1]
