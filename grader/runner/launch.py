"""Start a command in a scratch folder, and leave nothing of either behind."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..common.errors import UserError
from ..common.interrupts import interruptible
from ..common.kill import kill_tree
from .sandbox import WORK, Command, Sandbox


@contextmanager
def scratch_folder(files: Mapping[str, bytes], beside: Mapping[str, bytes]) -> Iterator[Path]:
    """It holds the working folder with the files, and some files beside that."""
    top = tempfile.TemporaryDirectory(prefix="handkata-", ignore_cleanup_errors=True)
    with interruptible(False), top as name:
        scratch = Path(name).resolve() / "scratch"
        try:
            for folder in (WORK, "tmp"):
                (scratch / folder).mkdir(parents=True)
            for path, data in ({f"{WORK}/{n}": files[n] for n in files} | dict(beside)).items():
                (scratch / path).parent.mkdir(parents=True, exist_ok=True)
                (scratch / path).write_bytes(data)
        except (OSError, ValueError) as error:
            raise UserError(f"Cannot copy the submission to a scratch folder: {error}") from error
        with interruptible(True):
            yield scratch


@contextmanager
def launch(
    command: Command, sandbox: Sandbox, scratch: Path, stderr: int = subprocess.DEVNULL
) -> Iterator["subprocess.Popen[bytes]"]:
    limit = None
    if command.file_size and sys.platform != "win32":
        import resource

        limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (command.file_size,) * 2)
    with interruptible(False):
        process = subprocess.Popen(
            sandbox.words(command, scratch),
            cwd=scratch / WORK,
            env=sandbox.environment(command, scratch),
            bufsize=2**16,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            start_new_session=sys.platform != "win32",
            preexec_fn=limit,
        )
        try:
            with interruptible(True):
                yield process
        finally:
            kill_tree(process, None if sandbox.bubblewrap else scratch)


class Finished(NamedTuple):
    code: int | None  # None if the time ran out
    output: str
    files: dict[str, bytes]


def run_tool(
    command: Command, sandbox: Sandbox, files: Mapping[str, bytes], seconds: float, results: str
) -> Finished:
    """Run a trusted tool, such as a compiler. Keep what it writes to the folder `results`."""
    with scratch_folder(files, {}) as scratch:
        with launch(command, sandbox, scratch, subprocess.STDOUT) as process:
            try:
                output = process.communicate(timeout=seconds)[0].decode(errors="replace")
            except subprocess.TimeoutExpired:
                return Finished(None, "", {})
        folder = scratch / WORK / results
        paths = (path for path in folder.rglob("*") if path.is_file())
        written = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        return Finished(process.returncode, output, written)
