"""A kit for a live interview. It leaves open the points that a candidate should ask about."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..common.templates import fill_template
from ..kata.rules import Rules
from ..kata.stages import PART1, PART2, with_needs
from ..languages.evidence import is_example
from ..languages.interface import Language
from ..model.stage import Stage

LIVE_STAGES = (PART1, PART2)
LIVE_README = Path(__file__).with_name("live_readme.md")
HOW_TO_RUN = "LIVE.md"
EDITS = {  # in the skeletons of every language
    r" The rules are in \w+\.md\.": "",
    "the best and the worst completion, each with its type": (
        "how good the hand can still get, and how bad"
    ),
}


def live_kit(language: Language, stages: Sequence[Stage], rules: Rules) -> dict[str, str]:
    """The skeletons and build files of the usual kit, with a README of its own."""
    live, files = language.live, {}
    for name, text in language.kit(stages, rules).items():
        if name.endswith((".md", "examples.yml")) or is_example(name) or name in live.left_out:
            continue
        for pattern, replacement in {**live.edits, **EDITS}.items():
            text = re.sub(pattern, replacement, text)
        files[name] = text
    readme = fill_template(LIVE_README, rules=rules, has_hands=PART1 in with_needs(stages))
    return files | {"README.md": readme + fill_template(live.templates / HOW_TO_RUN)}
