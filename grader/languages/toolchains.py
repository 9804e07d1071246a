"""Choose an installed toolchain that is new enough for the work."""

import glob
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from ..common.errors import UserError

Version = tuple[int, ...]
MANAGERS = ("~/.asdf/installs/{}/*", "~/.local/share/mise/installs/{}/*")
HOMEBREW = ("/opt/homebrew/opt/{}*", "/usr/local/opt/{}*", "/home/linuxbrew/.linuxbrew/opt/{}*")


class Wanted(NamedTuple):
    version: Version = ()  # empty if the work does not say
    file: str = ""  # the one that says so


class Installed(Protocol):
    @property
    def version(self) -> Version: ...


Found = TypeVar("Found", bound=Installed)


@dataclass(frozen=True)
class Toolchains(Generic[Found]):
    """How to find those of one language. The usual one is on PATH, and must be there."""

    name: str
    program: str
    oldest: Version
    how_to_get: str
    examine: Callable[[str], Found | None]  # from the program's path
    homes: tuple[str, ...]  # patterns of the folders in which more versions are installed
    home_variable: str = ""  # names the folder of one that goes before PATH

    def named(self, version: Version) -> str:
        return f"{self.name} {shown(version)}"

    def usual(self) -> Found:
        home, problem = os.environ.get(self.home_variable), ""
        for folder in [os.path.join(home, "bin"), None] if home else [None]:
            program = shutil.which(self.program, path=folder)
            if program and (found := self.examine(program)):
                if found.version >= self.oldest:
                    return found
                problem = problem or f"{program} is version {shown(found.version)}"
        raise UserError(
            f"{self.named(self.oldest)} or newer is needed, but {problem or 'none was found'}. "
            f"{self.how_to_get}"
        )

    def others(self) -> Iterator[Found]:
        homes = [home for each in self.homes for home in glob.glob(os.path.expanduser(each))]
        folders = [*os.get_exec_path(), *(os.path.join(home, "bin") for home in sorted(homes))]
        programs = [shutil.which(self.program, path=f) for f in folders if os.path.isabs(f)]
        for program in dict.fromkeys(filter(None, programs)):
            with suppress(UserError, OSError):  # a broken one that nobody chose stops no grade
                if found := self.examine(program):
                    yield found

    def choose(self, wanted: Wanted) -> Found:
        """The usual one, if the work says that it is new enough. Otherwise the newest."""
        usual = self.usual()
        if wanted.version and usual.version >= wanted.version:
            return usual
        return max([usual, *self.others()], key=lambda found: found.version)

    def describe(self) -> str:
        usual = self.usual()
        newest = self.choose(Wanted())
        also = f", and {self.named(newest.version)} for newer work" if newest != usual else ""
        return self.named(usual.version) + also


def too_old(name: str, version: Version, wanted: Wanted) -> str:
    """A sentence, if the work asks for more than the toolchain that is used."""
    if version >= wanted.version:
        return ""
    return (
        f"{wanted.file} asks for {name} {shown(wanted.version)}, and this grade could only use "
        f"{name} {shown(version)}."
    )


def unknown_name(name: str, version: Version) -> str:
    """The advice on a name that the code uses, and that may be of a newer standard library."""
    return (
        f"Check that name. It must be yours, or in the standard library of {name} {shown(version)}"
    )


def installed_by(*names: str) -> tuple[str, ...]:
    """Where asdf, mise and Homebrew keep the toolchains that they know by these names."""
    return tuple(pattern.format(name) for name in names for pattern in (*MANAGERS, *HOMEBREW))


def version_of(text: str) -> Version:
    """The first two numbers, as in 1.21.3 or v22.x."""
    found = re.search(r"(\d{1,4})(?:\.(\d{1,4}))?", text)
    return tuple(int(number) for number in found.groups() if number) if found else ()


def lowest_allowed(versions: str) -> Version:
    """Of a range as npm or pip write it, such as ">=20.11 <23 || ^24" or "<4,>=3.12"."""
    choices = [re.sub(r"(<=?|!=)\s*\S+?(?=[\s,]|$)", "", each) for each in versions.split("||")]
    return min(map(version_of, choices))


def shown(version: Version) -> str:
    return ".".join(map(str, version))
