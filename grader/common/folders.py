"""Where the project's own files are, in a checkout and in an installed package."""

from pathlib import Path

GRADER = Path(__file__).resolve().parent.parent
_TOP = GRADER if (GRADER / "parts").is_dir() else GRADER.parent
PARTS = _TOP / "parts"
SOLUTIONS = _TOP / "solutions"
