import pytest

from grader.kata.oracle import camel, holdem

from .tools import ORACLE


@pytest.fixture(autouse=True)
def nothing_cached():
    """A result that another test cached would hide this one's calls from mutmut."""
    for cached in (holdem.classify_once, holdem.kept_strength, ORACLE.key, ORACLE.key_by_groups):
        cached.cache_clear()
    camel.plays.cache_clear()
    ORACLE.completions.remembered.cache_clear()
