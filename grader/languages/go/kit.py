"""The files of a Go kit: a module with one package."""

from collections.abc import Sequence
from pathlib import Path

from ...common.templates import fill_template
from ...kata.examples import examples_of
from ...kata.functions import CARD, EXTREMES, HAND
from ...kata.rules import STANDARD, Rules
from ...kata.stages import HOLDEM, PART2, with_needs
from ...kata.statements import Phrases
from ...model.signature import Class
from ...model.stage import Function, Stage
from ..kits import papers
from ..spelling import pascal_case, signatures
from .notation import GoNotation, constant, declaration, file_name
from .toolchain import OLDEST

TEMPLATES = Path(__file__).parent / "templates"
PHRASES = Phrases(
    extremes="Extremes{Best, BestType, Worst, WorstType}",
    other_arguments="the value that comes with an error",
    numbers="an `int64`.\nBids and totals always fit in an `int64`, but not always in 32 bits",
    fence="go",
    game="""game := NewGame()
err := game.Add([]Card{{Kind: Ten, Suit: Clubs}})
err = game.Add(sixMoreCards)
hand, err := game.ShowHand()""",
)
WITHOUT_CLASSES = {  # the statement of Hold'em is worded for languages that have them
    "the class `Game`": "`NewGame` and the type `Game`",
    "`Card`, `Hand` and `GameException` are given": "`Card` and `Hand` are given",
    "`add`": "`Add`",
    "given list": "given slice",
    **{
        f"`{start}{name}`": f"`{constant(name)}`"
        for name in HAND.members
        for start in ("", "Hand.")
    },
}


class StatementNotation(GoNotation):
    """A statement speaks only of errors, and those are returned."""

    verbs = ("return an", "returns an", "returned an")

    def error(self, function: Function) -> str:
        return "error"


def example_name(stage: Stage) -> str:
    return file_name(stage).replace(".go", "_example_test.go")


def fill(template: str, **values: object) -> str:
    helpers = (constant, declaration, pascal_case, signatures)
    names = {helper.__name__: helper for helper in helpers}
    return fill_template(TEMPLATES / template, go=GoNotation(), **names, **values)


def files(stages: Sequence[Stage], rules: Rules = STANDARD) -> dict[str, str]:
    found = papers(
        stages, rules, TEMPLATES, file_name, StatementNotation(), PHRASES, pascal_case=pascal_case
    )
    for stage in with_needs(stages):
        first = stage.functions[0].signature
        values = {"stage": stage, "cls": first if isinstance(first, Class) else None, "card": CARD}
        found[file_name(stage)] = fill("skeleton.jinja", **values)
        found[example_name(stage)] = fill(
            "examples.jinja", tests=examples_of(stage, rules), **values
        )
        if stage is PART2:
            found["extremes.go"] = fill("extremes.jinja", extremes=EXTREMES)
        if stage is HOLDEM:
            found["cards.go"] = fill("cards.jinja", card=CARD, hand=HAND)
            for old, new in WITHOUT_CLASSES.items():
                found[f"{stage.module}.md"] = found[f"{stage.module}.md"].replace(old, new)
    found["example_helpers_test.go"] = fill("helpers.jinja")
    found["go.mod"] = f"module kata\n\ngo 1.{OLDEST}\n"
    found[".gitignore"] = "*.exe\n*.test\n.idea/\n"
    return found
