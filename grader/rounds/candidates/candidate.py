"""One person in a round, and what they handed in."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from unicodedata import normalize

from ...common.errors import UserError
from ...source.bulk import Piece, read_pieces
from ...source.history import Commit, read_history
from ...source.reading import Source, read_source


@dataclass(frozen=True)
class Candidate:
    name: str
    source: str  # as it is shown; `open` reads it
    sent: datetime | None = None
    submitted: datetime | None = None
    id: str = ""  # tells two people of one name apart
    limit: timedelta | None = None  # their own time limit
    remarks: tuple[str, ...] = ()  # whole sentences, for their row
    rules: str = ""  # their own SPEC, as the roster has it
    bulk: str = ""  # the folder or archive that holds their work with that of others
    pieces: tuple[Piece, ...] = ()  # what is theirs in it

    @property
    def key(self) -> str:
        """Different for each person in a round, and the same in every run."""
        if "@" in self.id:
            return self.id
        # A number alone is not enough: each day's roster may count from 1.
        return f"{self.name} ({self.id})" if self.id else self.name

    @property
    def took(self) -> timedelta | None:
        return self.submitted - self.sent if self.sent and self.submitted else None

    def with_remark(self, remark: str) -> "Candidate":
        return replace(self, remarks=(*self.remarks, remark))

    def open(self) -> Source:
        """May raise UserError."""
        if not self.source:
            raise UserError("Nothing was handed in.")
        if self.pieces:
            return read_pieces(Path(self.bulk), self.pieces, self.source, self.name)
        return read_source(self.source, siblings=False)

    def history(self) -> list[Commit]:
        return read_history(self.source)


def plain_name(text: str) -> str:
    return " ".join(normalize("NFC", text).split())


def address_in(id: str) -> str:
    """Empty if the id is no address. If several people share one, a name follows it."""
    return id.partition(" ")[0] if "@" in id else ""
