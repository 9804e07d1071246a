"""What `twist` may choose."""

from random import Random

import pytest

from grader.kata.differences import turned_pairs
from grader.kata.new_changes import new_changes
from grader.kata.rules import STANDARD
from grader.kata.spec import read_spec, with_change


@pytest.mark.parametrize("seed", range(30))
def test_each_change_adds_to_all_those_before_it(seed):
    rng, had = Random(seed), [read_spec(f"random:{seed}")]
    while changes := new_changes(old := had[-1], rng):
        for new in (with_change(old, change) for change in changes):
            assert new not in [STANDARD, *had]
            assert new.spec.startswith(f"{old.spec},")
            turned = [set(turned_pairs(STANDARD.types, rules.types)) for rules in (old, new)]
            assert turned[0] <= turned[1]
        had.append(with_change(old, changes[0]))
    assert len(had) > 2
