"""Run the provided examples, to learn which calls they make."""

import sys
from contextlib import suppress
from typing import Any

import pytest

from ....kata.stages import STAGES
from ....suites.calls import Log
from ....suites.provided import Examples
from .stand_ins import Switch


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
