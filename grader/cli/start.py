import os
from datetime import timedelta
from pathlib import Path

import click

from ..common.errors import UserError
from ..common.shell import command_line
from ..grading import kit
from ..grading.live_kit import LIVE_STAGES
from ..kata.differences import differences
from ..kata.rules import STANDARD, Rules
from ..kata.stages import STAGES, TESTS
from ..model.stage import Stage
from ..rounds.candidates.times import duration_in_words, read_duration
from .options import language_option, rank_option, rules_option, stage_options
from .output import say


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@stage_options
@language_option("Default: python.")
@rules_option("Default: standard.")
@click.option("--time-limit", type=read_duration, metavar="3h", help="State it in the README.")
@rank_option("What the README says of the ranking. Default: time.")
@click.option("--zip", "zipped", is_flag=True, help="Also write DIR.zip, to send.")
@click.option("--live", is_flag=True, help="For a live interview: no statements or examples.")
def start(
    folder: Path,
    stages: tuple[Stage, ...],
    language: str | None,
    rules: Rules | None,
    time_limit: timedelta | None,
    rank_by: str | None,
    zipped: bool,
    live: bool,
) -> None:
    """Write a kit of statements, skeletons and examples.

    The kit has all stages unless you choose some; the language `other` has no stage `tests`. It
    needs only the language's usual tools, and holds no hints or answers. Run this again to add
    stages: your work is never overwritten. If DIR ends in .zip, only that zip is written.

    A live kit has part1 and part2 unless you choose others, and stays live when you add stages.

    \b
    Examples:
      handkata start my-kata
      handkata start take-home --through part2 --stage tests --time-limit 3h --zip
      handkata start holdem --stage holdem --stage showdown --language java
      handkata start interview --live
    """
    if folder.is_file():
        raise UserError(f"{folder} is a file that exists. Move it, or give another name.")
    only_zip = folder.suffix.lower() == ".zip" and not folder.exists()
    archive = folder if only_zip else Path(f"{os.path.abspath(folder)}.zip")
    if zipped and archive.exists():
        raise UserError(f"{archive} exists. Move it or delete it, and run this again.")
    before = kit.settings_at(folder)
    live = live or before.live
    if live and (time_limit or rank_by):
        raise UserError("--time-limit and --rank-by are for a take-home, not for a live kit.")
    wanted = before._replace(
        stages=stages or (LIVE_STAGES if live else tuple(STAGES.values())),
        live=live,
        language=language or before.language,
        rules=rules.spec if rules else before.rules,
        time_limit=duration_in_words(time_limit) if time_limit else before.time_limit,
        rank_by=rank_by or before.rank_by,
    )
    settings = kit.joined(folder, before, wanted)
    if TESTS in wanted.stages and TESTS not in settings.stages:
        say(f"The language {settings.language} has no stage {TESTS.id}, so the kit leaves it out.")
    if rules and not rules.is_standard:
        click.echo(f"Rules: {rules.spec}")
        for change in differences(STANDARD, rules):
            say(change, "  -")
        if live:
            say("Say these changes with the prompt. The candidate can see them in kata.toml.")
    if zipped or only_zip:
        kit.write_zip(archive, settings)
        say(f"Wrote {archive}. It holds a new kit, and nothing else.")
    if only_zip:
        return
    readme = folder / kit.README
    if (time_limit or rank_by) and readme.exists() and not kit.is_our_readme(readme, before):
        say(f"{readme} was edited, so it stays as it is. Say there what counts.")
    new = kit.write_kit(folder, before, settings)
    say(f"Wrote {len(new)} new files in {folder}." if new else f"{folder} has all these stages.")
    if live:
        say("give the candidate the task. To check their work:", "Next:")
        click.echo("      " + command_line(["handkata", "grade", str(folder)]))
    elif not zipped:  # else the kit is for someone else
        tell_next_step(folder, new)


def tell_next_step(folder: Path, new: list[str]) -> None:
    statements = [name for name in new if name in {f"{s.module}.md" for s in STAGES.values()}]
    if statements:
        say(f"read {folder / statements[0]}, and keep this running while you work:", "Next:")
        click.echo("      " + command_line(["handkata", "watch", str(folder)]))
