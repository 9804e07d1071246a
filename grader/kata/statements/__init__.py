"""The statements. Each is written once, and filled in with a language's names and values."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from ...common.templates import fill_template
from ...model.notation import Notation
from ...model.stage import Stage
from ..rulebook import rulebook_for
from ..rules import GROUPS, Rules
from ..shown_hands import ShownHands
from ..stages import FUNCTIONS


class OnTests(NamedTuple):
    """What the statement of the tests stage says differently in each language."""

    files: str  # the pattern of their names
    where: str  # sentences on their place, and on the libraries
    forms: str  # the forms of their own in which a correct solution answers
    example: Callable[[str, str, str], str]  # a test, from its name in words and two hands
    assumptions: str  # items of a list


class Phrases(NamedTuple):
    """What a statement says differently in each language, besides names and values."""

    extremes: str  # code for a best and a worst completion with their types
    other_arguments: str  # arguments that the statements do not specify
    numbers: str  # the type of a total
    fence: str  # the language of a Markdown code block
    game: str  # code that makes a Game, adds cards twice, and shows the hand
    tests: OnTests | None = None  # None if the language has no such stage


def retitled(text: str, rules: Rules) -> str:
    """Under house rules, no title names the public puzzle."""
    return text if rules.is_standard else text.replace("Camel Cards: ", "Follow-up: ")


def statement(stage: Stage, rules: Rules, file: str, notation: Notation, phrases: Phrases) -> str:
    rulebook = rulebook_for(rules)
    shown = ShownHands(rulebook.oracle)

    def code(text: str) -> str:
        return "`{}`".format(text.replace("'", '"'))

    def signature(name: str) -> str:
        declared: Any = FUNCTIONS[name].signature
        return code(f"{notation.name(name)}({', '.join(declared.parameters)})")

    def result(name: str, *args: object) -> str:
        answer = rulebook.solution(FUNCTIONS[name])(*args)
        return code(notation.value(FUNCTIONS[name], answer))

    return fill_template(
        Path(__file__).with_name(f"{stage.module}.md"),
        title=stage.title,
        rules=rules,
        groups=GROUPS,
        oracle=rulebook.oracle,
        shown=shown,
        like=shown.like,
        file=code(file),
        verbs=notation.verbs,
        error=code(notation.error(stage.functions[0])) if stage.functions else "",
        phrases=phrases,
        name=lambda name: code(notation.name(name)),
        signature=signature,
        call=lambda name, *args: code(notation.call(FUNCTIONS[name], args)),
        result=result,
        literal=lambda value: code(notation.literal(value)),
    )
