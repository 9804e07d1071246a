"""The last commits of a repository, for a reviewer to read. No grade depends on them."""

import os
import re
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from ..common.errors import UserError
from .git import fetched, git, is_url

MAX_COMMITS = 100
MAX_TEXT = 200
MAX_REFS = 10**6  # bytes


class Commit(NamedTuple):
    date: str  # in UTC: a time zone says where someone lives
    author: str
    address: str
    subject: str


def read_history(label: str) -> list[Commit]:
    """Newest first. None, if this is no repository or git cannot read it."""
    with suppress(UserError, OSError, ValueError, OverflowError):
        if is_url(label) and not os.path.exists(label):
            with fetched(label, MAX_COMMITS) as (folder, commit, _):
                return log(folder, commit)
        if (Path(label) / ".git").is_dir():
            return from_folder(Path(label).resolve() / ".git")
    return []


def from_folder(theirs: Path) -> list[Commit]:
    """git never runs in the candidate's repository, whose settings could make it run anything."""
    head = text_of(theirs / "HEAD").strip()
    if branch := re.fullmatch(r"ref: (refs/heads/.+)", head):
        packed = re.search(rf"(?m)^(\w+) {re.escape(branch[1])}$", text_of(theirs / "packed-refs"))
        head = text_of(theirs / branch[1]).strip() or (packed[1] if packed else "")
    if not re.fullmatch("[0-9a-f]{40}", head):
        return []
    with tempfile.TemporaryDirectory(prefix="handkata-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        git(folder, name, "init", "--quiet", "--bare", ".")
        (folder / "objects/info/alternates").write_bytes(os.fsencode(theirs / "objects") + b"\n")
        (folder / "shallow").write_bytes(text_of(theirs / "shallow").encode())
        return log(folder, head)


def text_of(path: Path) -> str:
    is_small = path.is_file() and path.stat().st_size <= MAX_REFS
    return path.read_text(encoding="utf-8") if is_small else ""


def log(folder: Path, commit: str) -> list[Commit]:
    options = f"--max-count={MAX_COMMITS}", "--format=%x00%at%x00%an%x00%ae%x00%s"
    found = []
    for line in git(folder, commit, "rev-list", *options, commit, "--").split("\n"):
        if line.count("\0") == 4:  # the other lines hold a commit's id
            _, seconds, *texts = line.split("\0")
            date = datetime.fromtimestamp(int(seconds), UTC).strftime("%Y-%m-%d %H:%M")
            found.append(Commit(date, *(text[:MAX_TEXT] for text in texts)))
    return found
