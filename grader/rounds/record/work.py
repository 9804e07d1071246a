"""A copy of what a candidate handed in, so that it can be graded again without its source."""

import hashlib
import json
from base64 import b64decode, b64encode
from dataclasses import dataclass
from pathlib import Path

from ...common.errors import UserError
from ...source.history import Commit
from ...source.reading import Source
from ..candidates.candidate import Candidate


def packed(source: Source) -> bytes:
    """The same bytes for the same work, wherever it lies."""
    fields = source._asdict()
    del fields["label"], fields["beside"]  # a round reads nothing beside a single file
    fields["files"] = {name: b64encode(data).decode() for name, data in source.files.items()}
    return json.dumps(fields, sort_keys=True).encode()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def files_digest(copy: Path) -> str:
    """The same for two copies with the same files, whatever their folders were called."""
    data = copy.read_bytes()
    if digest(data) != copy.stem:
        return copy.stem  # it is damaged, so it is like no other
    return digest(json.dumps(json.loads(data)["files"]).encode())


def history_file(copy: Path) -> Path:
    return copy.with_suffix(".history")


@dataclass(frozen=True)
class Copied(Candidate):
    """A candidate whose work is read from a round's copy."""

    copy: Path | None = None
    problem: str = ""  # why there is no copy

    def open(self) -> Source:
        if self.copy is None:
            raise UserError(self.problem)
        data = self.copy.read_bytes() if self.copy.exists() else b""
        if digest(data) != self.copy.stem:
            raise UserError(f"{self.copy} is damaged or missing. List this candidate again.")
        fields = json.loads(data)
        fields["files"] = {name: b64decode(text) for name, text in fields["files"].items()}
        return Source(label=self.source, **fields)

    def history(self) -> list[Commit]:
        if self.copy is None:
            return []
        try:
            return [Commit(*fields) for fields in json.loads(history_file(self.copy).read_bytes())]
        except (FileNotFoundError, ValueError, TypeError):
            return []  # there is none, or it is damaged, which `damage_in` tells
