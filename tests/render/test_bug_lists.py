"""How the known mistakes are worded when tests miss them."""

import re

from grader.model.report import Catch
from grader.render import bugs
from tests.in_process import RULEBOOK

CATCHES = {
    id: Catch(id, mistake.stage, mistake.sentence, mistake.essential, None)
    for id, mistake in RULEBOOK.catalogue.items()
}


def test_no_sentence_speaks_to_the_candidate_or_breaks_a_list():
    assert [c.id for c in CATCHES.values() if re.search(r"\byou|;", c.sentence)] == []


def test_each_family_has_several_sentences():
    families = [bugs.family_of(catch.sentence)[0] for catch in CATCHES.values()]
    assert [name for name in bugs.FAMILIES.values() if families.count(name) < 3] == []


def test_similar_mistakes_of_a_stage_share_a_line():
    names = ["swap-2-3", "ace-low", "swap-K-A", "swap-5-6", "swap-high-card-one-pair", "too-long"]
    catches = [CATCHES[f"part1/{name}"] for name in names] + [CATCHES["part2/any-length"]]
    assert bugs.lines(catches, most=2) == [
        "part1: high card and one pair are swapped",
        "part1: two ranks are swapped: 2 and 3; K and A; and 1 more",
        "part1: the ace is the lowest rank",
        "part1: a hand that is too long is not rejected",
        "part2: a hand of the wrong length is not rejected",
    ]
