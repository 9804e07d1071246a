"""Find a JDK, and make the commands that run its programs."""

import os
import re
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...runner import limits
from ...runner.sandbox import Command
from ..toolchains import Toolchains, Version, installed_by

HEAP = limits.MEMORY // 2  # the JVM does not start under a limit on its address space
OPTIONS = [
    *(f"-Xmx{HEAP}", "-Xms32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"),  # to start fast
    "-XX:ActiveProcessorCount=2",  # the number of its threads does not grow with the machine
    *("-XX:-UsePerfData", "-Xlog:disable", "-XX:+DisplayVMOutputToStderr"),
    *("-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"),
    "-Djava.io.tmpdir=../tmp",  # Java ignores TMPDIR, and not every sandbox has a /tmp
]


class Jdk(NamedTuple):
    home: Path
    version: Version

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
    return Jdk(home, (int(version[1]),)) if version else None


JDKS = Toolchains(
    name="JDK",
    program="javac",
    oldest=(17,),
    how_to_get=(
        "Install a JDK that is new enough (from adoptium.net, or with apt, brew or sdkman), "
        "and put its javac on PATH or set JAVA_HOME."
    ),
    examine=jdk_of,
    homes=(
        *("/usr/lib/jvm/*", "/Library/Java/JavaVirtualMachines/*/Contents/Home"),
        *("~/.sdkman/candidates/java/*", "~/.jdks/*", "C:/Program Files/*/jdk*"),
        *installed_by("java", "openjdk"),
    ),
    home_variable="JAVA_HOME",
)
