import os
from pathlib import Path

import click

from ..common.errors import UserError
from ..grading.grader import Grader, build
from ..grading.kit_settings import listed_stages
from ..grading.options import Options
from ..kata.stages import CODING
from ..languages.registry import open_submission
from ..model.report import Report
from ..model.stage import Stage
from ..render import FORMATS, render
from ..render.text import model_answer
from ..source.names import is_archive
from .options import cores, grading_options, stage_options
from .output import complain, progress_bar

FILE = click.Path(dir_okay=False, path_type=Path)
SUFFIXES = {".json": "json", ".xml": "junit", ".md": "markdown", ".html": "html"}


@click.command()
@click.argument("source")
@stage_options
@grading_options
@click.option("--format", type=click.Choice(FORMATS), help="Default: text, or as FILE's name says.")
@click.option("--output", type=FILE, help="Write the report to FILE instead.")
@click.option("--also", type=FILE, multiple=True, help="Write FILE too: .json, .xml, .md or .html.")
def grade(
    source: str,
    stages: tuple[Stage, ...],
    options: Options,
    format: str | None,
    output: Path | None,
    also: tuple[Path, ...],
) -> None:
    """Grade a folder, a file, a zip or a git URL.

    Without --through or --stage, this grades the stages in the folder's kata.toml, or else the
    ten coding stages. It exits 0 if all passed, 1 if not, and 2 if it could not grade.

    \b
    Examples:
      handkata grade my-kata
      handkata grade solution.py --through part2 --stage tests
      handkata grade alex.zip --output alex.html
      handkata grade git@example.com:alex/kata.git#main --format json
    """
    files = {file: SUFFIXES.get(file.suffix, "text") for file in (*also, output) if file}
    if output and format:
        files[output] = format
    for file in files:
        if not file.parent.is_dir():
            raise UserError(f"Cannot write {file}: there is no folder {file.parent}.")
    submission = open_submission(source, options.language)
    stages = stages or listed_stages(submission.files) or CODING
    program = build(submission, options)
    if options.exhaustive:  # one stage at a time: one bar, and one set of cases in memory
        with progress_bar() as progress:
            report = Grader(program, options, progress).report(stages)
    else:
        report = Grader(program, options).report(stages, cores())
    if not output:
        text = render(report, format or "text")
        # Other programs expect UTF-8, which is not the default for a pipe on Windows.
        click.echo(text if format in (None, "text") else text.encode(), nl=False)
        handed_in = is_archive(source) or not os.path.exists(source)  # the last is a URL
        if format in (None, "text") and not handed_in and not submission.is_model_answer:
            for line in model_answer(report):
                click.echo(line)
    write_reports(report, files)
    raise SystemExit(0 if report.passed else 1)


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
