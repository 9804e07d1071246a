"""Any language, as a program that speaks the protocol. `language.py` is the way in."""

SUFFIXES = ()  # each submission has its own
