"""Delete what is a person's. It may stop anywhere, and go on when it is run again."""

import json
import shutil
from contextlib import nullcontext
from pathlib import Path

from ...common.errors import UserError
from ..planning.invitations import Invitations
from ..record.folder import Record, Tell, write_whole
from ..record.forgotten import Forgotten, trace_of
from ..reviews.marks import review_lock
from ..standings.outputs import Outputs
from ..standings.tables import publish
from .kept import cleaned_copies
from .person import Person, files_of

BIN = ".deleting"  # in the record


def erase(person: Person, tell: Tell) -> None:
    """Hold the record's lock. Nothing is changed that only a link out of the round leads to."""
    record, entry, forgotten = person.record, person.entry, Forgotten(person.record)
    empty_bin(record)
    is_noted = forgotten.had_file(entry.file) and forgotten.called(entry.name)
    if entry.file and not is_noted:
        forgotten.add(trace_of(person.names, entry.id, entry.file, person.own_address))
    with review_lock(record):
        for path, data in cleaned_reviews(person, tell).items():
            rewrite(record, path, data, tell)
    outputs = Outputs(record, tell)
    if record.exists():
        for warning in publish(outputs, record.header(), person.others).warnings:
            tell(warning)
    outputs.check()
    for path, data in cleaned_copies(person).items():  # `publish` may have just added some
        rewrite(record, path, data, tell)
    invitations = Invitations(record.out)
    has_portal = invitations.folder.is_dir() and is_inside(record, invitations.folder)
    with invitations.lock() if has_portal else nullcontext():  # an upload may be on its way
        for path in files_of(person):
            delete(record, path, tell)


def cleaned_reviews(person: Person, tell: Tell) -> dict[Path, bytes]:
    """Each file that changes, with its new bytes. Copies that are not used hold marks too."""
    forgotten, others = Forgotten(person.record), {other.file for other in person.others}

    def must_go(file: str) -> bool:
        """A shared drive may have restored the marks on someone who is already forgotten."""
        return file == person.entry.file or (file not in others and forgotten.had_file(file))

    found = {}
    for path in sorted((person.record.out / "reviews").glob("[!.]*")):
        try:
            review = json.loads(path.read_bytes())
            marks = {file: each for file, each in review["marks"].items() if not must_go(file)}
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            tell(f"{path} cannot be read, so it is not cleaned. It may hold marks on them.")
            continue
        if marks != review["marks"]:
            found[path] = json.dumps(review | {"marks": marks}, indent=1).encode()
    return found


def is_inside(record: Record, path: Path) -> bool:
    return path.resolve().is_relative_to(record.out.resolve())


def require_inside(record: Record) -> None:
    if not is_inside(record, record.folder):
        raise UserError(f"{record.folder} is a link that leaves the round. Nothing is changed.")


def rewrite(record: Record, path: Path, data: bytes, tell: Tell) -> None:
    if is_inside(record, path):
        write_whole(path.resolve(), data, record.folder)
    else:
        tell(f"{path} is not cleaned: a link leads out of the round. Clean it yourself.")


def delete(record: Record, path: Path, tell: Tell) -> None:
    """A folder is first moved, so it is never half there. Of a link, only the link goes."""
    if not is_inside(record, path.parent):
        tell(f"{path} is not deleted: a link leads out of the round. Delete it yourself.")
        return
    if path.is_symlink():
        tell(f"{path} was a link. What it led to stays: {path.resolve()}")
    try:
        (record.folder / BIN).mkdir(exist_ok=True)
        path.rename(record.folder / BIN / "next")
    except OSError as error:
        raise UserError(
            f"Cannot delete {path}: {error.strerror}. If another program has it open, close it "
            "there, and run the same command again."
        ) from error
    empty_bin(record)


def empty_bin(record: Record) -> None:
    if (record.folder / BIN).exists():
        shutil.rmtree(record.folder / BIN)
