"""How much is read of one source."""

from dataclasses import dataclass

from ..common.errors import UserError

MB = 10**6
MAX_FILES = 1000
MAX_BYTES = 20 * MB
MAX_LEVELS = 100  # of folders
MAX_LINKS = 1000
MAX_ENTRIES = 50_000  # with whatever is skipped, such as a virtual environment
MAX_ARCHIVE_BYTES = 200 * MB  # also with whatever is skipped
MAX_NESTING = 4  # of archives, below the source itself
MAX_ARCHIVES = 10  # side by side


def too_much(source: str, limit: str) -> UserError:
    return UserError(f"{source} holds more than {limit}. Grade only the folder with the work.")


def check_size(source: str, files: int, size: int) -> None:
    if size > MAX_BYTES:
        raise too_much(source, f"{MAX_BYTES // MB} MB")
    if files > MAX_FILES:
        raise too_much(source, f"{MAX_FILES:,} files")


def check_levels(source: str, name: str) -> None:
    if name.count("/") > MAX_LEVELS:
        raise too_much(source, f"{MAX_LEVELS} levels of folders")


@dataclass
class Effort:
    """What it has cost so far to go through a folder, or an archive and those inside it."""

    entries: int = 0
    links: int = 0
    unpacked: int = 0

    def add(self, source: str, entries: int = 0, links: int = 0, unpacked: int = 0) -> None:
        self.entries += entries
        self.links += links
        self.unpacked += unpacked
        if self.entries > MAX_ENTRIES:
            raise too_much(source, f"{MAX_ENTRIES:,} entries")
        if self.links > MAX_LINKS:
            raise too_much(source, f"{MAX_LINKS:,} paths through links")
        if self.unpacked > MAX_ARCHIVE_BYTES:
            raise too_much(source, f"{MAX_ARCHIVE_BYTES // MB} MB when it is unpacked")
