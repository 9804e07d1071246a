"""Whole grades of solutions whose fault no single, short call shows."""

import pytest

from grader.judge.findings import VARIES
from tests.helpers import grade, solution, solutions, write

CHANGES_RANKS = {
    "    return winnings(text": "    part1.RANKS = JOKER_RANKS\n    return winnings(text"
}
IMPORT = "from . import part1\n"
QUICKSORT = """
def quicksort(items):
    if len(items) < 2:
        return items
    first, *rest = items
    low, high = [x for x in rest if x < first], [x for x in rest if x >= first]
    return [*quicksort(low), first, *quicksort(high)]

def rank_hands(hands):
    return [hand for _, hand in quicksort([(strength(hand), hand) for hand in hands])]
"""


def jokers(folder, code, *options, **others):
    files = solutions("part1", "followup_winnings") | {"followup_jokers.py": code}
    return grade(write(folder, files | others), "jokers", options=options)["jokers"]


def test_a_stage_that_changes_an_earlier_ones_table_fails(tmp_path):
    stage = jokers(tmp_path, IMPORT + solution("followup_jokers", CHANGES_RANKS))
    assert (stage["status"], stage["points"], stage["because"]) == ("failed", 7, None)
    assert stage["diagnosis"].startswith("compare is right by itself, but wrong once total_winn")


def test_other_stages_are_not_blamed_for_a_failure_that_does_not_keep_coming_back(tmp_path):
    starts = str(tmp_path / "starts")
    counting = f"""
import os
with open({starts!r}, "a") as file:
    file.write("x")
if os.path.getsize({starts!r}) > 5:
    part1 = type("Unused", (), {{}})
"""
    code = IMPORT + solution("followup_jokers", CHANGES_RANKS) + counting
    stage = jokers(tmp_path / "work", code, "--sandbox", "off")
    assert (stage["status"], stage["diagnosis"]) == ("failed", f"compare {VARIES}")


def test_a_stage_does_not_fail_for_a_wrong_stage_that_it_does_not_use(tmp_path):
    wrong = solution("followup_winnings") + "def total_winnings(text): raise SystemExit\n"
    stage = jokers(tmp_path, solution("followup_jokers"), **{"followup_winnings.py": wrong})
    assert stage["status"] == "passed"


@pytest.mark.parametrize(
    ("code", "said", "contrast"),
    [
        (QUICKSORT, "hands, already in order, weakest first", "in mixed order"),
        (
            "KEPT, right = {}, rank_hands\n"
            "def rank_hands(hands):\n"
            "    return KEPT.setdefault((id(hands), len(hands)), (hands, right(hands)))[1][:]\n",
            "the same list, which was edited in between",
            "",
        ),
    ],
    ids=["quicksort", "cache by identity"],
)
def test_long_and_edited_lists(tmp_path, code, said, contrast):
    files = solutions("part1") | {"followup_ranking.py": solution("followup_ranking") + code}
    (finding,) = grade(write(tmp_path, files), "ranking")["ranking"]["findings"]
    assert said in finding["sentence"]
    assert contrast in finding["example"]["contrast"]
