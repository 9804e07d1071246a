"""Find Go's tools, and have them compile what is not the candidate's."""

import hashlib
import json
import os
import re
import subprocess
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...runner import limits
from ...runner.sandbox import Command
from ..toolchains import Toolchains, Version, installed_by, version_of

SETTINGS = {  # whatever the user has chosen: build for this machine, and fetch nothing
    **dict.fromkeys(["GOOS", "GOARCH", "GOEXPERIMENT", "GOFIPS140", "GO111MODULE", "GOROOT"], ""),
    **dict.fromkeys(["GOENV", "GOWORK", "GOPROXY"], "off"),
    **{"GOTOOLCHAIN": "local", "CGO_ENABLED": "0", "GOFLAGS": "-buildvcs=false"},
    "GODEBUG": "goindex=0",  # Go would not notice damage to the index in its cache
}


class Toolchain(NamedTuple):
    program: str
    root: Path
    tools: Path
    version: Version

    def is_standard(self, package: str) -> bool:
        """Whether this is a package of the standard library that a program may import."""
        is_plain = re.fullmatch(r"[a-z0-9]+(/[a-z0-9]+)*", package)
        if not is_plain or {"cmd", "internal", "vendor", "testdata"} & set(package.split("/")):
            return False
        return any((self.root / "src" / package).glob("*.go"))

    def archives(self, packages: Collection[str], *options: str) -> dict[str, Path]:
        """The compiled driver and standard packages, with all that they import.

        Only this writes to Go's build cache, and it never sees a candidate's code. Go trusts any
        file there that has the right size. If one is damaged, `-a` makes them all again.
        """
        with suppress(UserError):
            found = self.compiled(packages, *options)
            if not any(map(is_damaged, found.values())):
                return found
        return self.compiled(packages, *options, "-a")

    def compiled(self, packages: Collection[str], *options: str) -> dict[str, Path]:
        form = "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}"
        said = ask(self.program, "list", *options, "-export", "-deps", "-f", form, ".", *packages)
        lines = (line.partition("=") for line in said.splitlines())
        return {package: Path(path) for package, _, path in lines if path}

    def command(self, tool: str, archives: Collection[Path], *arguments: str) -> Command:
        shown = [self.tools, *{path.parent.parent for path in archives}]
        words = [str(self.tools / tool), *arguments]
        return Command(words, {"GOMAXPROCS": "2"}, shown, file_size=limits.FILE_SIZE)


def is_damaged(archive: Path) -> bool:
    """Go names a file in its cache after the SHA-256 of what it holds."""
    checksum = re.fullmatch(r"([0-9a-f]{64})-d", archive.name)
    return bool(checksum and hashlib.sha256(archive.read_bytes()).hexdigest() != checksum[1])


def ask(program: str, *arguments: str, settings: Mapping[str, str] = SETTINGS) -> str:
    """Run the `go` command in the driver's folder."""
    folder = Path(__file__).parent / "driver"
    environment = {"HOME": os.path.expanduser("~"), **os.environ, **settings}  # HOME has the cache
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


def toolchain_of(program: str) -> Toolchain:
    said = json.loads(ask(program, "env", "-json", "GOROOT", "GOTOOLDIR", "GOVERSION"))
    version = version_of(said["GOVERSION"].partition("go")[2]) or (1,)
    return Toolchain(program, Path(said["GOROOT"]), Path(said["GOTOOLDIR"]).resolve(), version)


GO = Toolchains(
    name="Go",
    program="go",
    oldest=(1, 21),
    how_to_get="Install a Go that is new enough (from go.dev, or with apt or brew), on PATH.",
    examine=toolchain_of,
    homes=(
        *("/usr/local/go", "/usr/lib/go-*", "~/sdk/go*", "~/go/pkg/mod/golang.org/toolchain@*"),
        *installed_by("go"),
    ),
)
