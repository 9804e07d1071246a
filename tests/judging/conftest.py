import pytest

from grader.kata.oracle import holdem


@pytest.fixture(autouse=True)
def nothing_cached():
    """A result that another test cached would hide this one's calls from mutmut."""
    holdem.classify_once.cache_clear()
