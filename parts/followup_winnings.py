"""Camel Cards: winnings. The rules are in followup_winnings.md."""


def total_winnings(text: str) -> int:
    """Return the total winnings of the hands and bids in the text."""
    raise NotImplementedError
