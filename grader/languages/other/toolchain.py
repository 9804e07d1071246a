"""Make a submission's command line into a command for the sandbox.

A stranger chose the words. So they may show the sandbox only a toolchain's usual folders, and only
of programs on the grader's own PATH. A path in the line never shows anything.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...runner import limits
from ...runner.sandbox import LIBRARIES, Command, Sandbox, refusal

MORE_FOLDERS = "HANDKATA_TOOLS"  # the variable in which the user can name more folders to show
PARTS = ("bin", "lib", "lib64", "libexec", "include", "share", "collects")
OWN_PARTS = ("conf", "boot", "release", "build.txt")  # of a JDK, Maven or Kotlin from sdkman
SYSTEM = [
    Path("/bin"),
    *LIBRARIES,
    *(Path(top, p) for top in ("/usr", "/usr/local") for p in PARTS),
]
SETTINGS = (  # what Debian's toolchains keep outside /usr; the rest of /etc may hold passwords
    *("etc/alternatives", "etc/fpc*.cfg", "etc/groovy", "etc/java-*", "etc/ldc2.conf", "etc/mono"),
    *("etc/nim", "etc/ocamlfind.conf", "etc/php/*/cli", "etc/php/*/mods-available", "etc/R"),
    *("etc/racket", "var/lib/ghc"),
)
# Else a JVM lets garbage fill a quarter of the machine's memory, and the limit ends it first.
JVM_HEAP = f"-Xmx{limits.MEMORY * 3 // 4}"
ENVIRONMENT = {
    "LC_ALL": "C.UTF-8",
    "JAVA_TOOL_OPTIONS": JVM_HEAP,
    "DOTNET_NOLOGO": "1",  # in a new home folder, each start is a first one
    "DOTNET_EnableWriteXorExecute": "0",  # that maps a file above the limit on a file's size
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",  # the user's own choice does not reach the command
}
MOUNTS = {"/etc/passwd": Path(__file__).with_name("no-users.txt")}
MANAGERS = ("rustup", "mise", "asdf", "pyenv", "rbenv")  # each knows `which NAME`
NAME = re.compile(r"(?<![^\s;&|(=\"'])\w[\w.+-]{0,60}(?![^\s;&|)\"'])")
# A copied file has lost its permissions and its time. All get one time, because make builds again
# if a source looks newer. Some systems have no limit on a process's data. Java ignores TMPDIR.
PREPARE = f"""\
chmod -R u+x .
find . -exec touch -r . {{}} + 2>/dev/null
ulimit -d {limits.MEMORY // 1024} 2>/dev/null
JAVA_TOOL_OPTIONS="$JAVA_TOOL_OPTIONS -Djava.io.tmpdir='$TMPDIR'"
echo started"""


class Toolchain(NamedTuple):
    shell: str
    own: dict[str, Path]  # the named programs that are not the system's, by name
    has_proc: bool = False
    is_refused: bool = False  # see Sandbox.refuses

    def command(self, script: str, *arguments: str) -> Command:
        """The script's first line of output is `started`."""
        first = [str(path.parent) for path in self.own.values()]
        path = os.pathsep.join([*first, *search_path(), os.defpath])
        shown = [*SYSTEM, *settings_in(Path("/"))]
        if self.is_refused:  # MOUNTS cannot take its place, and some tools fail without it
            shown += map(Path, MOUNTS)
        shown += [folder for program in self.own.values() for folder in files_of(program)]
        shown += map(Path, absolute(os.environ.get(MORE_FOLDERS, "").split(os.pathsep)))
        words = [self.shell, "-c", f"{PREPARE}\n{script}", "sh", *arguments]
        environment = {"PATH": path, **ENVIRONMENT}
        return Command(
            words, environment, shown, limits.FILE_SIZE, mounts=MOUNTS, needs_proc=self.has_proc
        )


def settings_in(top: Path) -> list[Path]:
    return [path for pattern in SETTINGS for path in top.glob(pattern)]


def absolute(paths: Iterable[str]) -> list[str]:
    return [path for path in paths if os.path.isabs(path)]


def search_path() -> list[str]:
    return absolute(os.get_exec_path())


def on_path(name: str) -> str | None:
    found = shutil.which(name, path=os.pathsep.join(search_path()))
    return found if found and os.path.isabs(found) else None  # Windows also looks in "."


def find_shell() -> str:
    shell = on_path("sh") if sys.platform == "win32" else shutil.which("sh", path=os.defpath)
    if not shell:
        raise UserError(
            "A program in another language is started with sh, but none was found. "
            "On Windows, run this command in Git Bash or in WSL."
        )
    return shell


def find(lines: str, sandbox: Sandbox) -> Toolchain:
    """For the programs that these command lines name."""
    found = {name: on_path(name) for name in NAME.findall(lines)}
    programs = {name: real_program(Path(path)) for name, path in found.items() if path}
    own = {name: path for name, path in programs.items() if not is_system(path.resolve())}
    if own and (java := on_path("java")) and not is_system(Path(java).resolve()):
        own.setdefault("java", real_program(Path(java)))  # a tool from sdkman starts it by name
    with_proc = Toolchain(find_shell(), own, has_proc=True, is_refused=sandbox.refuses)
    if sandbox.has_namespaces and refusal(sandbox, with_proc.command("")):
        return with_proc._replace(has_proc=False)  # some containers allow no new /proc
    return with_proc


def is_system(path: Path) -> bool:
    return any(map(path.is_relative_to, SYSTEM))


def real_program(path: Path) -> Path:
    """The program behind a version manager's stand-in or a link, if it has the same name."""
    target = path.resolve()
    marks = {target.stem, path.parent.parent.name.lstrip(".")}
    is_stand_in = path.parent.name == "shims" or target.name != path.name
    for name in MANAGERS:
        if is_stand_in and name in marks and (manager := on_path(name)):
            # In the submission's folder a file could choose the version, or any program.
            words, top = [manager, "which", path.stem if path.suffix == ".exe" else path.name], "/"
            said = subprocess.run(words, capture_output=True, text=True, cwd=top).stdout.strip()
            if os.path.isabs(said):
                return Path(said)
    return beside if (beside := target.with_name(path.name)).exists() else path


def files_of(program: Path) -> list[Path]:
    """The program, and its toolchain's folders. Never the whole of the folder above them."""
    folder = program.resolve().parent
    top = folder.parent if folder.name == "bin" else folder
    home = Path.home().resolve()
    parts = [] if top in (home, home / ".local") else [top / part for part in (*PARTS, *OWN_PARTS)]
    return parts if any(map(program.is_relative_to, parts)) else [*parts, program]


def describe() -> str:
    find_shell()
    rule = "Each submission names its own tools, which must be on PATH."
    if not (racket := on_path("racket")):
        raise UserError(f"{rule} Only the example needs Racket: `apt install racket`.")
    return f"{rule} The example uses {racket}"
