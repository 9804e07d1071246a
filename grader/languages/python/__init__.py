"""All that is particular to Python. `language.py` is the way in."""

SUFFIXES = (".py",)
