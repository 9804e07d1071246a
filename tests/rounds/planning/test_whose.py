from datetime import UTC, datetime

import pytest

from grader.rounds.planning.invitations import Invitation
from grader.rounds.planning.whose import owners

NAMES = {
    "ada": "Ada Lovelace",
    "jm": "Jörg Müller",
    "ann": "Ann Lee",
    "jo.ann": "Ann Lee Smith",
    "kim1": "Alex Kim",
    "kim2": "Alex Kim",
    "son": "Seán O'Neil",
    "li": "李明",
}
NOW = datetime(2026, 1, 1, tzinfo=UTC)
EVERYONE = [Invitation(name, f"{to}@example.com", "", NOW, "") for to, name in NAMES.items()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Lovelace, Ada (1)", "ada"),
        ("card-kata_AdaLovelace_v2", "ada"),
        ("lovelace-solution", "ada"),
        ("ADA@example.com", "ada"),
        ("joerg_mueller", "jm"),
        ("Jo\u0308rg Muller", "jm"),
        ("jm", "jm"),
        ("ann lee", "ann"),
        ("ann-lee-smith", "jo.ann"),
        ("jo.ann@example.com", "jo.ann"),
        ("kim2_example_com", "kim2"),
        ("Alex Kim kim1@example.com", "kim1"),
        ("sean-oneil", "son"),
        ("李明", "li"),
        ("alex-kim-2", "kim1 kim2"),
        ("ann", "ann jo.ann"),
        ("ada-smith", ""),
        ("mary.ann@example.com", ""),
        ("card-kata", ""),
    ],
)
def test_a_file_fits_by_address_or_name(text, expected):
    assert [each.email.partition("@")[0] for each in owners(text, EVERYONE)] == expected.split()
