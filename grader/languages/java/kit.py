"""The files of a Java kit: a Maven project."""

from collections.abc import Sequence
from pathlib import Path

from ...common.templates import fill_template
from ...kata import statements
from ...kata.examples import examples_of
from ...kata.functions import CARD, EXTREMES, GAME_ERROR, HAND
from ...kata.rules import STANDARD, Rules
from ...kata.stages import HOLDEM, PART2, with_needs
from ...model.signature import Choice, Class, Pairs, Record, Signature
from ...model.stage import Stage
from ..kits import papers
from ..spelling import camel_case
from .notation import JavaNotation, class_name, type_name

TEMPLATES = Path(__file__).parent / "templates"
MAIN, TEST = "src/main/java/kata", "src/test/java/kata"
GIVEN: dict[Stage, list[Pairs | Record | Choice]] = {PART2: [EXTREMES], HOLDEM: [CARD, HAND]}
PHRASES = statements.Phrases(
    extremes="new Extremes(best, bestType, worst, worstType)",
    other_arguments="`null`",
    numbers="a `long`.\nBids and totals always fit in a `long`, but not always in an `int`",
    fence="java",
    game="""Game game = Game.create();
game.add(List.of(new Card(Card.Kind.TEN, Card.Suit.CLUBS)));
game.add(sixMoreCards);
Hand hand = game.showHand();""",
)


def file_name(stage: Stage) -> str:
    return f"{MAIN}/{class_name(stage)}.java"


def example_name(stage: Stage) -> str:
    return f"{class_name(stage)}ExampleTest.java"


def declaration(signature: Signature) -> str:
    parameters = ", ".join(f"{type_name(t)} {name}" for name, t in signature.parameters.items())
    return f"{type_name(signature.result)} {camel_case(signature.name)}({parameters})"


def fill(template: str, **values: object) -> str:
    helpers = (camel_case, class_name, declaration, file_name, type_name)
    names = {helper.__name__: helper for helper in helpers}
    return fill_template(TEMPLATES / template, java=JavaNotation(), **names, **values)


def files(stages: Sequence[Stage], rules: Rules = STANDARD) -> dict[str, str]:
    found = papers(
        stages, rules, TEMPLATES, file_name, JavaNotation(), PHRASES, class_name=class_name
    )
    for stage in with_needs(stages):
        first = stage.functions[0]
        is_class = isinstance(first.signature, Class)
        found[file_name(stage)] = fill(
            "skeleton.jinja", stage=stage, first=first, is_class=is_class
        )
        tests = fill(
            "examples.jinja",
            stage=stage,
            is_class=is_class,
            tests=examples_of(stage, rules),
            card=CARD,
        )
        found[f"{TEST}/{example_name(stage)}"] = tests
        for given in GIVEN.get(stage, []):
            found[f"{MAIN}/{given.name}.java"] = fill("given.jinja", given=given)
        if is_class:
            found[f"{MAIN}/{GAME_ERROR}.java"] = fill("exception.jinja", name=GAME_ERROR)
    found["pom.xml"] = fill("pom.xml")
    found[".gitignore"] = "target/\n.idea/\n*.iml\n"
    return found
