from pathlib import Path

import click

from ..common.shell import command_line
from ..common.text import one_line
from ..grading import twist as twists
from ..grading.grader import build
from ..grading.options import Options
from ..kata import briefing
from ..kata.differences import differences
from ..kata.rules import STANDARD, Rules
from ..kata.stages import PART2
from ..model.report import StageReport
from ..model.stage import Stage
from ..render import words
from ..render.terminal import table
from .options import cores, grading_options, read_rules, stage_options
from .output import say
from .work import open_work


@click.command()
@click.argument("source")
@click.option(
    "--out",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="A new folder, for the copy.",
)
@stage_options
@grading_options
@click.option(
    "--old-rules",
    metavar="SPEC",
    callback=read_rules,
    help="Those of SOURCE. Default: as in its kata.toml, or standard.",
)
def twist(
    source: str, out: Path, stages: tuple[Stage, ...], options: Options, old_rules: Rules | None
) -> None:
    """Ask a candidate to change their own solution.

    This copies their work to DIR, with a change request, and statements and examples for the new
    rules. DIR is safe to send. What this prints is for you alone. Without --rules, it adds one
    change that is new to them, and that their code fails.

    \b
    Examples:
      handkata twist alex.zip --out alex-call
      handkata twist alex.zip --out alex-call --rules straights
    """
    twists.require_room(out, source)
    work = open_work(source, options.language)
    old = options._replace(rules=old_rules or work.kit_rules or STANDARD)
    new = options.rules if options.rules_are_given else None
    planned = twists.plan(build(work.submission, old), old, new, stages, cores())
    twists.write(out, twists.files_of(planned))
    say(f"Wrote {out}, which is safe to send. Its {twists.REQUEST} has the request.")
    for problem in work.submission.unread:
        say(problem, "Not copied:")
    brief(planned)
    click.echo("\nAfter the call:")
    click.echo("  " + one_line(command_line(["handkata", "grade", str(out), "--since", source])))


def brief(planned: twists.Twist) -> None:
    click.echo(f"\nFor you alone. The new rules: {planned.new.spec}")
    for change in differences(planned.old, planned.new):
        say(change, "  -")
    before, rows = {stage.id: stage for stage in planned.before.stages}, []
    for stage in planned.stages:
        if stage.id in before:
            first, *rest = briefing.expectations(stage, planned.old, planned.new)
            rest += facts_of(before[stage.id])
            rows += [(stage.id, first), *(("", text) for text in rest)]
    click.echo("\nWhat to expect:\n" + table(rows, indent=2))
    click.echo("\nWhat to ask:")
    for question in briefing.questions(PART2 in planned.stages):
        say(question, "  -")


def facts_of(stage: StageReport) -> list[str]:
    """What was seen of their code under the old rules."""
    if not stage.passed:
        return [f"Theirs did not pass under the old rules either: {words.sentence(stage)}"]
    known = [each for each in (stage.reuse, stage.cost if stage.id == PART2.id else None) if each]
    texts = [each.text for each in known if each.verdict not in ("unknown", "not_measured")]
    return [f"Theirs {one_line(text)}." for text in texts]
