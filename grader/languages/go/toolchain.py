"""Find Go's tools, and have them compile what is not the candidate's."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...runner import limits
from ...runner.sandbox import Command

OLDEST = 21  # a version is the number after "1."
HOW_TO_GET = "Install it (`apt install golang`, `brew install go`, or from go.dev), on PATH."
SETTINGS = {  # whatever the user has chosen: build for this machine, and fetch nothing
    **dict.fromkeys(["GOOS", "GOARCH", "GOEXPERIMENT", "GOFIPS140", "GO111MODULE"], ""),
    **dict.fromkeys(["GOENV", "GOWORK", "GOPROXY"], "off"),
    **{"GOTOOLCHAIN": "local", "CGO_ENABLED": "0", "GOFLAGS": "-buildvcs=false"},
}


class Toolchain(NamedTuple):
    program: str
    root: Path
    tools: Path
    version: int

    def is_standard(self, package: str) -> bool:
        """Whether this is a package of the standard library that a program may import."""
        is_plain = re.fullmatch(r"[a-z0-9]+(/[a-z0-9]+)*", package)
        if not is_plain or {"cmd", "internal", "vendor", "testdata"} & set(package.split("/")):
            return False
        return any((self.root / "src" / package).glob("*.go"))

    def archives(self, packages: Collection[str]) -> dict[str, Path]:
        """The compiled driver and standard packages, with all that they import.

        Only this writes to Go's build cache, and it never sees a candidate's code.
        """
        form = "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}"
        said = ask(self.program, "list", "-e", "-export", "-deps", "-f", form, ".", *packages)
        lines = (line.partition("=") for line in said.splitlines())
        return {package: Path(path) for package, _, path in lines if path}

    def command(self, tool: str, archives: Collection[Path], *arguments: str) -> Command:
        shown = [self.tools, *{path.parent.parent for path in archives}]
        words = [str(self.tools / tool), *arguments]
        return Command(words, {"GOMAXPROCS": "2"}, shown, file_size=limits.FILE_SIZE)


def ask(program: str, *arguments: str) -> str:
    """Run the `go` command in the driver's folder."""
    folder = Path(__file__).parent / "driver"
    environment = {"HOME": os.path.expanduser("~"), **os.environ, **SETTINGS}  # HOME has the cache
    try:
        run = subprocess.run(
            [program, *arguments], cwd=folder, env=environment, capture_output=True
        )
    except OSError as error:
        raise UserError(f"{program} does not start: {error.strerror}.") from error
    if run.returncode:
        said = run.stderr.decode(errors="replace").strip()[:500]
        raise UserError(f"`go {arguments[0]}` failed for a reason outside the submission: {said}")
    return run.stdout.decode(errors="replace")


def find() -> Toolchain:
    problem = "none was found"
    if program := shutil.which("go"):
        said = json.loads(ask(program, "env", "-json", "GOROOT", "GOTOOLDIR", "GOVERSION"))
        version = re.search(r"go1\.(\d+)", said["GOVERSION"])
        if version and int(version[1]) >= OLDEST:
            root, tools = Path(said["GOROOT"]), Path(said["GOTOOLDIR"]).resolve()
            return Toolchain(program, root, tools, int(version[1]))
        problem = f"{program} is {said['GOVERSION'] or 'older'}"
    raise UserError(f"Go needs version 1.{OLDEST} or newer, but {problem}. {HOW_TO_GET}")


def describe() -> str:
    found = find()
    return f"Go 1.{found.version} in {found.root}"
