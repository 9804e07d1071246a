"""The file record/forgotten.json. It knows a forgotten person again, but holds only digests."""

from collections.abc import Set
from dataclasses import dataclass
from secrets import token_hex

from ...common.shell import command_line
from ..candidates.candidate import Candidate, address_in
from ..candidates.likeness import words_of
from .folder import Record, Tell, as_json, load
from .names import free_name
from .work import digest


@dataclass(frozen=True)
class Trace:
    salt: str
    names: tuple[str, ...]  # each that they were listed under
    id: str
    file: str
    own_address: bool  # nobody else had it, so it is enough to know them by

    def fits(self, name: str, id: str) -> bool:
        same_id = bool(id) and self.id == salted(self.salt, address_in(id) or id)
        if self.has_name(name):  # only two addresses, or two numbers, can show a namesake
            return same_id or not (id and self.id and self.own_address == ("@" in id))
        return same_id and self.own_address

    def has_name(self, name: str) -> bool:
        return salted(self.salt, spelling(name)) in self.names


def trace_of(names: Set[str], id: str, file: str, own_address: bool) -> Trace:
    salt = token_hex(16)
    digests = tuple(sorted(salted(salt, spelling(name)) for name in names))
    return Trace(salt, digests, salted(salt, address_in(id) or id), salted(salt, file), own_address)


def spelling(name: str) -> str:
    return " ".join(words_of(name)) or name


def salted(salt: str, text: str) -> str:
    return text and digest(ascii(salt + text).encode())


class Forgotten:
    """Hold the record's lock to change it."""

    def __init__(self, record: Record) -> None:
        self.record, self.path = record, record.folder / "forgotten.json"
        self.traces = load(self.path, list[Trace]) if self.path.exists() else []

    def add(self, *traces: Trace) -> None:
        self.save([*self.traces, *traces])

    def save(self, traces: list[Trace]) -> None:
        if traces != self.traces:
            self.traces = list(dict.fromkeys(traces))
            self.record.write(self.path, as_json(self.traces))

    def called(self, who: str) -> list[Trace]:
        """`who` is a name or an address."""
        return [t for t in self.traces if t.has_name(who) or t.id == salted(t.salt, who.lower())]

    def allow(self, who: str) -> None:
        """Their file's name stays in use."""
        theirs = self.called(who)
        self.save([Trace(t.salt, (), "", t.file, False) if t in theirs else t for t in self.traces])

    def lets_in(self, candidate: Candidate, tell: Tell) -> bool:
        """For someone who is new to the round."""
        name, id = candidate.name, candidate.id
        if not (found := [trace for trace in self.traces if trace.fits(name, id)]):
            return True
        who = name if found[0].has_name(name) else address_in(id)
        undo = command_line(["handkata", "forget", str(self.record.out), "--who", who, "--allow"])
        tell(f"{name} was forgotten, and is left out. To let them in again:")
        tell(undo)
        return False

    def free_name(self, wanted: str, taken: Set[str]) -> str:
        """Never that of a forgotten person: an old copy of a reviewer's file has marks under it."""
        name = free_name(wanted, taken)
        return self.free_name(wanted, {*taken, name}) if self.had_file(name) else name

    def had_file(self, file: str) -> bool:
        return any(trace.file == salted(trace.salt, file) for trace in self.traces)
