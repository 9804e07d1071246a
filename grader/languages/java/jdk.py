"""Find a JDK, and make the commands that run its programs."""

import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...runner import limits
from ...runner.sandbox import Command

OLDEST = 17
HEAP = limits.MEMORY // 2  # the JVM does not start under a limit on its address space
HOW_TO_GET = (
    "Install one (`apt install default-jdk`, `brew install --cask temurin`, or from adoptium.net), "
    "and put its javac on PATH or set JAVA_HOME."
)
OPTIONS = [
    *(f"-Xmx{HEAP}", "-Xms32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"),  # to start fast
    "-XX:ActiveProcessorCount=2",  # the number of its threads does not grow with the machine
    *("-XX:-UsePerfData", "-Xlog:disable", "-XX:+DisplayVMOutputToStderr"),
    *("-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"),
]


class Jdk(NamedTuple):
    home: Path
    version: int

    def java(self, *arguments: str) -> Command:
        return self.command("java", *OPTIONS, *arguments)

    def javac(self, *arguments: str) -> Command:
        return self.command("javac", *(f"-J{option}" for option in OPTIONS), *arguments)

    def command(self, program: str, *arguments: str) -> Command:
        # The sandbox has no /proc, through which the program would find its own libraries.
        environment = {"LD_LIBRARY_PATH": str(self.home / "lib"), "LC_ALL": "C.UTF-8"}
        words = [str(self.home / "bin" / program), *arguments]
        return Command(words, environment, files_of(self.home), file_size=limits.FILE_SIZE)


@cache
def files_of(home: Path) -> list[Path]:
    """The JDK's folder and what its links point to. Debian's JDK links into /etc."""
    links = [p for pattern in ("conf/**/*", "lib/*") for p in home.glob(pattern) if p.is_symlink()]
    targets = [Path(os.path.normpath(link.parent / link.readlink())) for link in links]
    return [home, *(target for target in targets if not target.is_relative_to(home))]


def find() -> Jdk:
    """The JDK in JAVA_HOME, or else the one on PATH."""
    folders = [os.path.join(os.environ["JAVA_HOME"], "bin")] if os.environ.get("JAVA_HOME") else []
    programs = [shutil.which("javac", path=folder) for folder in [*folders, None]]
    found = [jdk for program in programs if program and (jdk := jdk_of(program))]
    for jdk in found:
        if jdk.version >= OLDEST:
            return jdk
    problem = (
        f"the one in {found[0].home} is version {found[0].version}" if found else "none was found"
    )
    raise UserError(f"Java needs a JDK, version {OLDEST} or newer, but {problem}. {HOW_TO_GET}")


def jdk_of(javac: str) -> Jdk | None:
    home = Path(javac).resolve().parent.parent
    if not (home / "release").is_file():  # a script that starts the real one, as on macOS
        words = [javac, "-J-XshowSettings:properties", "-version"]
        said = subprocess.run(words, capture_output=True, text=True, errors="replace").stderr
        if found := re.search(r"java\.home = (.*)", said):
            home = Path(found[1])
    release = home / "release"
    text = release.read_text(errors="replace") if release.is_file() else ""
    version = re.search(r'JAVA_VERSION="(?:1\.)?(\d+)', text)
    return Jdk(home, int(version[1])) if version else None


def describe() -> str:
    jdk = find()
    return f"JDK {jdk.version} in {jdk.home}"
