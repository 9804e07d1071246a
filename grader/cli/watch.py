import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from copy import copy
from pathlib import PurePath

import click
import watchfiles
from rich.console import Console
from rich.text import Text

from ..common.errors import UserError
from ..grading.background import Background
from ..grading.kit_settings import claimed_settings, kit_rules, listed_stages
from ..grading.options import Options
from ..kata.stages import CODING
from ..languages.registry import LANGUAGES, open_submission
from ..model.report import Report, StageReport
from ..model.stage import Stage
from ..model.submission import Submission
from ..render.screen import Screen
from ..source.names import is_document
from .options import grading_options, stage_options

TICK = 100  # milliseconds
LOOK = 1.0  # seconds between two looks at the folder, in case the system missed a change


@click.command()
@click.argument(
    "folder", metavar="[DIR]", type=click.Path(exists=True, file_okay=False), default="."
)
@stage_options
@grading_options
@click.option("--poll", is_flag=True, help="Do not rely on file events, as on a network drive.")
def watch(folder: str, stages: tuple[Stage, ...], options: Options, poll: bool) -> None:
    """Grade on every save.

    The stage that you are working on comes first. A new save stops the grade that is running.

    \b
    Examples:
      handkata watch my-kata
      handkata watch --through part2 --poll
    """
    looked = 0.0
    with display() as show, closing(Loop(folder, stages, options)) as loop:
        for changes in saves(folder, poll):
            if changes or time.monotonic() - looked > LOOK:
                loop.look()
                looked = time.monotonic()
            loop.listen()
            show(loop.screen, time.monotonic() - loop.started)


class Loop:
    """Keeps the screen up to date with a grade of the newest files."""

    def __init__(self, folder: str, stages: tuple[Stage, ...], options: Options) -> None:
        self.folder, self.stages, self.options = folder, stages, options
        self.screen, self.started = Screen(folder), time.monotonic()
        self.work: Submission | None = None
        self.running: Background | None = None

    def look(self) -> None:
        try:
            work = open_submission(self.folder, self.options.language)
            stages = self.stages or listed_stages(work.files) or CODING
            is_given = self.options.rules_are_given
            options = self.options.for_kit(None if is_given else kit_rules(work.files))
        except UserError as error:  # perhaps a file that is being written
            if self.screen.error != str(error):
                self.close()
                self.work, self.screen = None, Screen(self.folder, error=str(error))
            return
        if not self.work or graded_files(work) != graded_files(self.work):
            ids, current = [stage.id for stage in stages], self.current(work, stages)
            self.close()
            live = claimed_settings(work.files).live
            self.work, self.screen = work, Screen(self.folder, ids, current, live=live)
            self.started, self.running = (
                time.monotonic(),
                Background(work, options, ids, current),
            )

    def current(self, work: Submission, stages: tuple[Stage, ...]) -> str:
        """The stage whose file was saved, or else the first that has not passed."""
        before = self.work.code if self.work else work.code
        saved = [PurePath(name) for name, code in work.code.items() if code != before.get(name)]
        for stage in stages:
            pattern = PurePath(LANGUAGES[work.language].file_name(stage)).name
            if any(path.match(pattern) for path in saved):
                return stage.id
        passed = {id for id, report in self.screen.stages.items() if report.passed}
        return next((stage.id for stage in stages if stage.id not in passed), stages[0].id)

    def listen(self) -> None:
        for news in self.running.news() if self.running else ():
            match news:
                case str():
                    self.screen.doing = news
                case StageReport():
                    self.screen.stages = self.screen.stages | {news.id: news}
                case Report():
                    self.screen.report = news
                case UserError():
                    self.screen.error = str(news)

    def close(self) -> None:
        if self.running:
            self.running.stop()


def graded_files(work: Submission) -> dict[str, bytes]:
    """Not notes or logs, which change no grade."""
    names = [name for name in work.files if not is_document(name) and not name.endswith(".log")]
    return {name: work.files[name] for name in names}


@contextmanager
def display() -> Iterator[Callable[[Screen, float], None]]:
    """Gives a function that shows a screen. A pipe gets each finished screen once, in full."""
    shown: object = None

    def write(screen: Screen, seconds: float) -> None:
        nonlocal shown
        if screen.finished and screen is not shown:
            click.echo("\n".join(["", *screen.lines()]))
            shown = screen

    def draw(screen: Screen, seconds: float) -> None:
        nonlocal shown
        size, time_shown = shutil.get_terminal_size(), 0 if screen.finished else int(seconds)
        if shown != (state := (size, time_shown, copy(screen))):
            lines = "\n".join(screen.lines(time_shown, size.lines))
            window.update(Text.from_ansi(lines, no_wrap=True, overflow="ellipsis"))
            shown = state

    console = Console()
    if not sys.stdout.isatty() or console.is_dumb_terminal:
        yield write
    else:
        with console.screen() as window:
            yield draw


def saves(folder: str, poll: bool) -> Iterator[object]:
    """Yields the changes at each save, and nothing at the start and at each tick."""
    yield None
    for polling in (poll or None, True):
        try:
            yield from watchfiles.watch(
                folder,
                force_polling=polling,
                rust_timeout=TICK,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            )
        except (OSError, RuntimeError):  # such as too many watches
            if polling:
                raise
