"""Reading a SPEC, and saying what it changes."""

from random import Random

import pytest

from grader.common.errors import UserError
from grader.kata.differences import differences
from grader.kata.rules import STANDARD
from grader.kata.spec import read_fixed_spec, read_spec, small_changes, with_change
from tests.helpers import flat, run

ACE_LOW = "ranks=A23456789TJQK"


@pytest.mark.parametrize(
    ("typed", "spec"),
    [
        (" Standard ", "standard"),
        ("ranks=23456789TJQKA", "standard"),
        ("swap=one-pair:two-pair,swap=two-pair:one-pair", "standard"),
        ("Swap = Full House : four_of_a_kind", "swap=full-house:four-of-a-kind"),
        ("ranks=a 2 3 4 5 6 7 8 9 10 j q k", ACE_LOW),
        ("STRAIGHTS; ties=right to left,", "straights,ties=right-to-left"),
    ],
)
def test_a_spec_as_people_type_it(typed, spec):
    assert read_spec(typed).spec == spec


def test_swaps_are_made_in_turn_and_after_straights():
    rules = read_spec("swap=straight:high-card,swap=high-card:one-pair,straights")
    assert rules.types[:5] == ("straight", "high card", "two pair", "three of a kind", "one pair")


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("", "they are empty"),
        ("straights,flushes", "'flushes' is not a change"),
        ("ties=sideways", "'ties=sideways' is not a change"),
        ("swap=flush:one-pair", "'flush' in 'swap=flush:one-pair' is not one of the types high-"),
        ("swap=one-pair", "needs two different types"),
        ("swap=one-pair:one-pair", "needs two different types"),
        ("swap=straight:one-pair", "needs the change straights too"),
        ("ranks=A23456789TJQQ", "lacks K and has Q too many"),
        (f"{ACE_LOW},ranks=K23456789TJQA", "'ranks' is given twice"),
        ("random,straights", "'random' must stand alone"),
        ("straights," * 60, "longer than 500 characters"),
    ],
)
def test_a_bad_spec_gets_its_cause_and_the_valid_changes(spec, cause):
    result = run("explain", "23456", "--rules", spec)
    assert result.exit_code == 2
    assert cause in flat(result.output)
    assert "swap=TYPE:TYPE, ranks=A23456789TJQK" in flat(result.output)


def test_random_stands_for_two_or_three_changes_and_a_seed_fixes_them():
    found = [read_spec(f"random:{seed}") for seed in range(40)]
    assert {len(differences(STANDARD, rules)) for rules in found} == {2, 3}
    assert [read_spec(rules.spec) for rules in found] == found
    assert read_spec("random:4").spec == (
        "swap=one-pair:two-pair,ties=right-to-left,ranks=Q23456789TJKA"
    )
    assert "random" not in read_spec("random").spec
    with pytest.raises(UserError, match="Write random:SEED"):
        read_fixed_spec("Random")


@pytest.mark.parametrize("seed", range(10))
def test_one_more_change_is_one_difference(seed):
    rules = read_spec(f"random:{seed}")
    for change in small_changes(rules, Random(seed)):
        assert len(differences(rules, with_change(rules, change))) == 1


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("standard", "swap=full-house:four-of-a-kind", "Full house beats four of a kind."),
        ("standard", "swap=high-card:two-pair", "High card beats two pair, and the whole order"),
        ("standard", ACE_LOW, "A is the lowest rank, so the ranks rise in the order A 2 3"),
        (ACE_LOW, "standard", "A is the highest rank"),
        ("standard", "ranks=AKQJT98765432", "The ranks rise in the order A K Q"),
        ("ties=right-to-left", "standard", "compared from the left, not the right."),
        ("standard", "straights", "It ranks between three of a kind and full house."),
        ("standard", "straights,swap=straight:high-card", "It ranks below all other types."),
        ("standard", "straights,swap=straight:five-of-a-kind", "It ranks above all other types."),
        ("straights", "standard", "There are no straights any more"),
    ],
)
def test_a_change_in_words(old, new, sentence):
    assert sentence in differences(read_spec(old), read_spec(new))[0]
