"""Camel Cards: jokers. The rules are in followup_jokers.md."""


def total_winnings_with_jokers(text: str) -> int:
    """Return the total winnings of the hands and bids in the text."""
    raise NotImplementedError
