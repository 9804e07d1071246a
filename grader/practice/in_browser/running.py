"""Run one file as a terminal would: with pytest if it holds tests, and else as a script."""

import io
import runpy
import sys
import traceback
from collections.abc import Mapping
from contextlib import chdir, redirect_stderr, redirect_stdout

from ...languages.python.layout import is_test_file
from ...runner.scratch import WORK, scratch_folder

MAX_SHOWN = 20_000
PYTEST = ["--quiet", "--tb=short", "--capture=sys", "-rP", "--color=no", "-pno:faulthandler"]


class Terminal(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: MAX_SHOWN + 1 - self.tell()])
        return len(text)

    def shown(self) -> str:
        text = self.getvalue()
        return f"{text[:MAX_SHOWN]}\n... and more" if len(text) > MAX_SHOWN else text


def output_of(name: str, files: Mapping[str, bytes]) -> str:
    """Nothing is undone, so the worker must end after this."""
    terminal = Terminal()
    with (
        scratch_folder(files, {}) as scratch,
        chdir(scratch / WORK),
        redirect_stdout(terminal),
        redirect_stderr(terminal),
    ):
        sys.path.insert(0, str(scratch / WORK))
        if is_test_file(name):
            import pytest  # slow, and most workers do not need it

            pytest.main([*PYTEST, name])
        else:
            run_script(name)
    return terminal.shown().replace(f"{scratch / WORK}/", "")


def run_script(name: str) -> None:
    try:
        runpy.run_path(name, run_name="__main__")
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != name:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
