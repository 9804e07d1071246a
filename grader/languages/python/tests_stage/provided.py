"""Recognise copies of the provided examples by their calls, which no cosmetic change hides."""

import sys
from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple

import pytest

from ....kata.stages import STAGES
from .calls import Log
from .stand_ins import Switch

COPIED_SHARE = 0.9  # the statements show most of the examples, and anyone may test those


class Examples(NamedTuple):
    """The provided tests of one stage."""

    names: set[str]
    keys: set[str]  # of their calls

    def are_copied(self, names: Collection[str], keys: Collection[str]) -> bool:
        """Whether tests with these names and calls hold a copy, not just some equal cases."""
        has_most_names = 2 * len(self.names.intersection(names)) > len(self.names)
        return has_most_names or len(self.keys.intersection(keys)) >= COPIED_SHARE * len(self.keys)


def run_examples(switch: Switch, source: str) -> Examples:
    switch.stand_in.log = log = Log()
    tests: dict[str, Any] = {}
    with pytest.MonkeyPatch.context() as patch:
        for id, module in switch.loaded.items():
            patch.setitem(sys.modules, STAGES[id].module, module)
        with suppress(Exception):  # the candidate may have removed a function
            exec(source, tests)
        names = [name for name in tests if name.startswith("test")]
        switch.styled = False
        for name in names:
            with suppress(Exception, pytest.fail.Exception):
                tests[name]()
    return Examples(set(names), log.call_keys())
