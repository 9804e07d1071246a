"""Recognise copies of the provided examples by their calls, which no cosmetic change hides."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from .trials import Test

COPIED_SHARE = 0.9  # the statements show most of the examples, and anyone may test those


class Examples(NamedTuple):
    """The provided tests of one stage."""

    names: set[str]
    keys: set[str]  # of their calls

    def are_copied(self, names: Collection[str], keys: Collection[str]) -> bool:
        """Whether tests with these names and calls hold a copy, not just some equal cases."""
        has_most_names = 2 * len(self.names.intersection(names)) > len(self.names)
        return has_most_names or len(self.keys.intersection(keys)) >= COPIED_SHARE * len(self.keys)


def mark_copies(names: Mapping[Test, str], given: set[Test], examples: list[Examples]) -> set[Test]:
    """Let copied calls earn nothing. Return the given tests to which no call was added.

    `names` has every test, with its name as the examples spell it. `given` came with the kit.
    """
    own = [test for test in names if test not in given]
    own_names, own_keys = {names[t] for t in own}, {key for t in own for key in t.log.call_keys()}
    copied = {key for each in examples if each.are_copied(own_names, own_keys) for key in each.keys}
    all_keys = {key for each in examples for key in each.keys}
    for test in names:
        test.always_right = all_keys if test in given else copied
        is_copy = test.log.count and test.log.call_keys().issubset(test.always_right)
        if is_copy and not test.error and not test.reason:
            test.reason = "copy"
    return {test for test in given if test.reason == "copy"}
