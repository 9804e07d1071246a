"""Run javac. Nothing of the candidate's runs: no build tool, and no annotation processor."""

import hashlib
import json
import os
from collections.abc import Mapping
from copy import copy
from pathlib import Path

from ...common.cache import keep, kept
from ...common.errors import UserError
from ...runner.launch import Finished, run_tool
from ...runner.sandbox import Sandbox
from .jdk import Jdk

DRIVER = Path(__file__).parent / "driver"
OPTIONS = [
    *("-proc:none", "-implicit:none", "-nowarn", "-encoding", "UTF-8", "-Xmaxerrs", "9999"),
    *("-d", "classes"),
]
Files = Mapping[str, bytes]


class Javac:
    def __init__(self, jdk: Jdk, sandbox: Sandbox, seconds: float, has_preview: bool) -> None:
        self.jdk, self.sandbox, self.seconds = jdk, sandbox, seconds
        self.preview = ["--enable-preview", f"--source={jdk.version[0]}"] if has_preview else []
        self.sources = sources_in(DRIVER)
        self.jars: Files = {}
        self.driver = self.kept_driver()

    def with_driver(self, *folders: str, jars: Files | None = None) -> "Javac":
        """One whose driver also has these folders, and whose class path has these jars."""
        other = copy(self)
        other.sources = sources_in(DRIVER, *(DRIVER / folder for folder in folders))
        other.jars = jars or {}
        other.driver = other.kept_driver()
        return other

    def kept_driver(self) -> Files:
        """The driver's classes are compiled once for each JDK, away from any submission."""
        release = (self.jdk.home / "release").read_bytes()
        made_from = repr((self.sources, list(self.jars), OPTIONS, release))
        name = f"java-driver-{hashlib.sha256(made_from.encode()).hexdigest()[:16]}"
        if data := kept(name):
            return {path: bytes.fromhex(text) for path, text in json.loads(data).items()}
        classes = self.compile_driver()
        keep(name, json.dumps({path: data.hex() for path, data in classes.items()}).encode())
        return classes

    def compile_driver(self) -> Files:
        """The driver is known to be good, so this also proves that the JDK works."""
        run = self.run(self.sources)
        if run.code:
            raise not_their_fault(run)
        return run.files

    def compile(self, sources: Files) -> Finished:
        """The sources may use the driver's classes."""
        return self.run({**sources, **self.driver}, *self.preview)

    def run(self, files: Files, *options: str) -> Finished:
        sources = "\n".join(name for name in files if name.endswith(".java"))
        files = {**files, **self.jars, "sources": sources.encode()}
        path = os.pathsep.join([".", *self.jars])
        command = self.jdk.javac(*options, *OPTIONS, "-cp", path, "@sources")
        return run_tool("javac", command, self.sandbox, files, self.seconds, "classes")


def sources_in(*folders: Path) -> Files:
    return {path.name: path.read_bytes() for f in folders for path in sorted(f.glob("*.java"))}


def not_their_fault(run: Finished) -> UserError:
    return UserError(f"javac failed for a reason outside the submission: {run.output[:500]}")
