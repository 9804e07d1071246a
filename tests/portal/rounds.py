"""A planned round, and what candidates upload."""

from datetime import UTC, datetime, timedelta

from grader.rounds.planning.invitations import Invitation, Invitations
from tests.archives import zip_of
from tests.helpers import solution, write

PLAN = 'stages = ["part1"]\nportal = "https://jobs.example.com/kata"\n'


def planned(folder):
    return Invitations(write(folder, {"round.toml": PLAN}))


def invite(invitations, name, **fields):
    fields = {"rules": "standard", "limit": timedelta(hours=3)} | fields
    email, secret = f"{name.lower()}@example.com", f"secret-of-{name.lower()}"
    invitation = Invitation(name, email, secret, datetime.now(UTC), **fields)
    invitations.add(invitation)
    return invitation


def work(more=()):
    return zip_of({"card-kata/part1.py": solution("part1"), **dict(more)})
