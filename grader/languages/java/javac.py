"""Run javac. Nothing of the candidate's runs: no build tool, and no annotation processor."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from ...common.cache import keep, kept
from ...common.errors import UserError
from ...runner.launch import Finished, run_tool
from ...runner.sandbox import Sandbox
from .jdk import Jdk

DRIVER = Path(__file__).parent / "driver"
OPTIONS = [
    *("-proc:none", "-implicit:none", "-nowarn", "-encoding", "UTF-8", "-Xmaxerrs", "9999"),
    "-XDstringConcat=inline",  # the usual way to join text is slow to start
    *("-cp", ".", "-d", "classes"),
]
MOUNTED_AT = "/handkata/javac.jsa"
Files = Mapping[str, bytes]


class Javac:
    """The first use of a JDK compiles the driver, away from any submission. That run leaves two
    files in the cache: the driver's classes, and an archive from which javac starts faster."""

    def __init__(self, jdk: Jdk, sandbox: Sandbox, seconds: float) -> None:
        self.jdk, self.sandbox, self.seconds = jdk, sandbox, seconds
        sources = {path.name: path.read_bytes() for path in sorted(DRIVER.glob("*.java"))}
        made_from = repr((sources, OPTIONS, (jdk.home / "release").read_bytes()))
        name = f"java{jdk.version}-{hashlib.sha256(made_from.encode()).hexdigest()[:16]}"
        self.zip_name, self.archive_name = f"{name}.zip", f"{name}.jsa"
        self.driver = unzipped(kept(self.zip_name)) or self.compile_driver(sources)

    def compile(self, sources: Files) -> Finished:
        """The sources may use the driver's classes."""
        files = {**sources, **self.driver}
        if not (archive := kept(self.archive_name)):
            return self.run(files)
        option = f"-J-XX:SharedArchiveFile={self.sandbox.place(archive, MOUNTED_AT)}"
        return self.run(files, option, mounts={MOUNTED_AT: archive})

    def compile_driver(self, sources: Files) -> dict[str, bytes]:
        run = self.run(sources, f"-J-XX:ArchiveClassesAtExit=classes/{self.archive_name}")
        if run.code:  # not every JDK can make an archive
            run = self.run(sources)
        if run.code:
            raise not_their_fault(run)
        if archive := run.files.pop(self.archive_name, None):
            keep(self.archive_name, archive)
        keep(self.zip_name, zipped(run.files))
        return run.files

    def run(self, files: Files, *options: str, mounts: Mapping[str, Path] = {}) -> Finished:
        sources = "\n".join(name for name in files if name.endswith(".java"))
        files = {**files, "sources": sources.encode()}
        command = self.jdk.javac(*options, *OPTIONS, "@sources")._replace(mounts=mounts)
        run = run_tool(command, self.sandbox, files, self.seconds, "classes")
        if run.code is None:
            limit = f"{self.seconds:g} s"
            raise UserError(f"javac did not finish in {limit}. Try a higher --time-scale.")
        return run


def not_their_fault(run: Finished) -> UserError:
    return UserError(f"javac failed for a reason outside the submission: {run.output[:500]}")


def zipped(files: Files) -> bytes:
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return data.getvalue()


def unzipped(path: Path | None) -> dict[str, bytes]:
    """Empty if the file is missing or damaged."""
    if path:
        with suppress(OSError, BadZipFile), ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    return {}
