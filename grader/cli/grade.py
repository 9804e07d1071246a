import os
from pathlib import Path

import click

from ..common.errors import UserError
from ..grading.grader import Grader, build
from ..grading.kit_settings import claimed_rules, claimed_settings, listed_stages, stated_rules
from ..grading.options import Options
from ..kata.stages import CODING
from ..model.report import Report
from ..model.stage import Stage
from ..model.submission import Submission
from ..render import FORMATS, advice, render
from ..source.names import is_archive
from .options import cores, grading_options, stage_options
from .output import complain, progress_bar
from .work import Work, open_work

FILE = click.Path(dir_okay=False, path_type=Path)
ROUND = click.Path(exists=True, file_okay=False, path_type=Path)
SUFFIXES = {".json": "json", ".xml": "junit", ".md": "markdown", ".html": "html"}


@click.command()
@click.argument("source")
@stage_options
@grading_options
@click.option("--format", type=click.Choice(FORMATS), help="Default: text, or as FILE's name says.")
@click.option("--output", type=FILE, help="Write the report to FILE instead.")
@click.option("--also", type=FILE, multiple=True, help="Write FILE too: .json, .xml, .md or .html.")
@click.option("--since", metavar="EARLIER", help="Also show what changed from this earlier work.")
@click.option("--round", "folder", type=ROUND, help="With --since: add the result to this round.")
def grade(
    source: str,
    stages: tuple[Stage, ...],
    options: Options,
    format: str | None,
    output: Path | None,
    also: tuple[Path, ...],
    since: str | None,
    folder: Path | None,
) -> None:
    """Grade a folder, a file, a zip or a git URL.

    Without --through or --stage, this grades the stages in the folder's kata.toml, or else the
    ten coding stages. Without --rules, it takes the rules from there too. It exits 0 if all
    passed, 1 if not, and 2 if it could not grade.

    \b
    Examples:
      handkata grade my-kata
      handkata grade solution.py --through part2 --stage tests
      handkata grade alex.zip --output alex.html
      handkata grade alex-call --since alex.zip
      handkata grade git@example.com:alex/kata.git#main --format json
    """
    files = {file: SUFFIXES.get(file.suffix, "text") for file in (*also, output) if file}
    if output and format:
        files[output] = format
    for file in files:
        if not file.parent.is_dir():
            raise UserError(f"Cannot write {file}: there is no folder {file.parent}.")
    if folder and not since:
        raise click.UsageError("--round needs --since: the work that the round already has.")
    work = open_work(source, options.language)
    submission, options = work.submission, with_rules_of(work, options)
    stages = stages or listed_stages(submission.files) or CODING
    comparison = None
    if since:
        from .comparison import Comparison  # slow to import

        comparison = Comparison(open_work(since, options.language), submission, folder)
    program = build(submission, options)
    if options.exhaustive:  # one stage at a time: one bar, and one set of cases in memory
        with progress_bar() as progress:
            report = Grader(program, options, progress).report(stages)
    else:
        report = Grader(program, options).report(stages, cores())
    if comparison:
        report = comparison.added_to(report, program)
    if not output:
        text = render(report, format or "text")
        # Other programs expect UTF-8, which is not the default for a pipe on Windows.
        click.echo(text if format in (None, "text") else text.encode(), nl=False)
        if format in (None, "text") and not since and is_practice(source, submission):
            for line in advice.lines(report, claimed_settings(submission.files).live):
                click.echo(line)
    write_reports(report, files)
    if comparison:
        comparison.add_to_round(report)
    raise SystemExit(0 if report.passed else 1)


def is_practice(source: str, submission: Submission) -> bool:
    """Work that comes as an archive or a URL was handed in, so an interviewer reads the report."""
    return os.path.exists(source) and not is_archive(source) and not submission.is_model_answer


def with_rules_of(work: Work, options: Options) -> Options:
    files = work.submission.files
    kit = claimed_rules(files)
    if kit and stated_rules(files) not in (None, kit):
        complain(
            f"Its kata.toml has the rules {kit.spec}, but its statements have others, so the "
            "kit's settings differ from those sent. --rules chooses the rules of the grade."
        )
    if not options.rules_are_given:
        return options.for_kit(work.kit_rules)
    if kit and kit != options.rules:
        complain(f"Its kata.toml has the rules {kit.spec}. This grade uses {options.rules.spec}.")
    return options


def write_reports(report: Report, files: dict[Path, str]) -> None:
    """A file that cannot be written stops no other."""
    problems = []
    for file, format in files.items():
        try:
            file.write_bytes(click.unstyle(render(report, format)).encode())
        except OSError as error:
            problems.append(f"Cannot write {file}: {error.strerror}.")
            if isinstance(error, PermissionError):
                problems.append("If another program has it open, close it there.")
        else:
            complain(f"Score {report.score}/{report.max_score}. Wrote {file}")
    if problems:
        raise UserError(" ".join(problems))
