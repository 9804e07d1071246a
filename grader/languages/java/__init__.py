"""All that is particular to Java. `language.py` is the way in."""

SUFFIXES = (".java",)
