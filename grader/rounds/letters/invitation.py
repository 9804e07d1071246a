"""The letter that invites a candidate: with their link, or else with their kit."""

from ...common.errors import UserError
from ..candidates.times import duration_in_words
from ..planning.invitations import Invitation
from ..planning.kits import kit_zip
from ..planning.plan import PLAN, Plan
from .drafts import OUTBOX, draft

KIND = "invitation"
WITH_LINK = """\
This link is for you alone. It says what to expect, and you hand in your work there:

{link}

Opening it starts nothing. The time runs from when you press Start."""
WITH_KIT = """\
Your kit is attached. Unpack it, and begin with README.md. The time runs from when this mail was \
sent. When you are done, reply with your folder as a zip, or with a link to it."""


def invitation_files(plan: Plan, invitation: Invitation, file: str) -> dict[str, bytes | None]:
    """By their paths in the round's folder. The kit is None, if the portal gives it."""
    link = f"{plan.portal}/{invitation.secret}" if plan.portal else ""
    limit = duration_in_words(invitation.limit) if invitation.limit else ""
    instructions = WITH_LINK.format(link=link) if link else WITH_KIT
    instructions += f"\n\nYou have {limit}." if limit else "\n\nThere is no time limit."
    values = {"instructions": instructions, "link": link, "limit": limit or "no time limit"}
    letter = draft(plan, KIND, invitation.name, invitation.email, values)
    if link not in letter.text:
        raise UserError(f"The letter {KIND} in {PLAN} needs {{instructions}} or {{link}}.")
    name, kit = f"{file}-{KIND}.zip", None
    if not link:
        kit = kit_zip(plan, invitation, kit_language(plan, invitation))
        letter = letter._replace(zips={name: kit})
    return {**letter.files(file, KIND), f"{OUTBOX}/{name}": kit}


def kit_language(plan: Plan, invitation: Invitation) -> str:
    """Of a kit that goes by mail."""
    return invitation.language or plan.languages[0]
