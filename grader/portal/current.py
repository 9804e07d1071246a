"""The plan and the invitations as they are now. Both may change while the portal runs."""

from functools import cache
from pathlib import Path

from ..common.errors import UserError
from ..rounds.planning.invitations import Invitation, Invitations
from ..rounds.planning.plan import Plan, require_plan
from ..rounds.record.folder import Tell, load
from ..rounds.record.work import digest


class CurrentRound:
    def __init__(self, out: Path, tell: Tell) -> None:
        self.invitations = Invitations(out)
        self.tell_once = cache(tell)
        self.last_plan = require_plan(out)
        self.paths: dict[str, Path] = {}  # by a secret's digest, so timing gives no secret away

    def plan(self) -> Plan:
        """A slip in the file must not stop someone whose clock is running."""
        try:
            self.last_plan = require_plan(self.invitations.out)
        except (UserError, OSError) as error:
            self.tell_once(f"{error} The portal goes on with the plan that it had.")
        return self.last_plan

    def invited(self, secret: str) -> Invitation | None:
        key = digest(secret.encode())
        if key not in self.paths:
            self.paths = {
                digest(found.secret.encode()): path
                for path in self.invitations.folder.glob("*/invitation.json")
                if (found := self.read(path))
            }
        path = self.paths.get(key)
        found = self.read(path) if path and path.exists() else None
        return found if found and found.secret == secret else None

    def read(self, path: Path) -> Invitation | None:
        try:
            return load(path, Invitation)
        except (UserError, OSError):
            self.tell_once(f"{path} cannot be read. That link does not work until you restore it.")
            return None
