"""One person in a round, and what they handed in."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from ..common.errors import UserError
from ..source.reading import Source, read_source


@dataclass(frozen=True)
class Candidate:
    name: str
    source: str  # as it is shown; `open` reads it
    sent: datetime | None = None
    submitted: datetime | None = None
    id: str = ""  # tells two people of one name apart
    limit: timedelta | None = None  # their own time limit
    remarks: tuple[str, ...] = ()  # whole sentences, for their row

    @property
    def key(self) -> str:
        """Different for each person in a round, and the same in every run."""
        return self.id or self.name

    @property
    def took(self) -> timedelta | None:
        return self.submitted - self.sent if self.sent and self.submitted else None

    def open(self) -> Source:
        """May raise UserError."""
        if not self.source:
            raise UserError("Nothing was handed in.")
        return read_source(self.source, siblings=False)
