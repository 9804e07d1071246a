"""The files of a Python kit."""

from collections.abc import Sequence
from pathlib import Path

from ...common.folders import PARTS
from ...common.templates import fill_template
from ...kata.examples import examples_of
from ...kata.rules import STANDARD, Rules
from ...kata.stages import TESTS, WITHOUT_SUITS, with_needs
from ...kata.statements import OnTests, Phrases, statement
from ...model.signature import Basic, Class, ListOf, Pairs, Type
from ...model.stage import Stage
from ..kits import Live
from .examples import example_file
from .notation import PythonNotation

TEMPLATES = Path(__file__).parent / "templates"
README = TEMPLATES / "README.md"
LIVE = Live(TEMPLATES, {r" -> tuple\[.*\]": ""})
PHRASES = Phrases(
    extremes="((best, its type), (worst, its type))",
    other_arguments="arguments that are not strings",
    numbers="an integer",
    fence="python",
    game="""game = Game.create()
game.add([Card(Card.Kind.TEN, Card.Suit.CLUBS), Card(Card.Kind.FOUR, Card.Suit.HEARTS)])
game.add(five_more_cards)
game.show_hand()  # a Hand""",
    tests=OnTests(
        files="test_*.py",
        where="""Put them in files named `test_*.py`,
here or in `tests/`. Use pytest or unittest, and otherwise only the standard library. Your
`conftest.py` and pytest settings are used, but no installed plugin.""",
        forms="enums, named tuples and exceptions",
        example=lambda name, high, low: (
            f"from part1 import compare\n\n\ndef test_{name.replace(' ', '_')}():\n"
            f'    assert compare("{high}", "{low}") == 1'
        ),
        assumptions="- Tests may also be in the same file as the code.",
    ),
)


def file_name(stage: Stage) -> str:
    return "test_*.py" if stage is TESTS else f"{stage.module}.py"


def annotation(declared: Type | None) -> str:
    if declared is None:
        return "None"
    if isinstance(declared, Basic):
        return "str" if declared is Basic.TEXT else "int"
    if isinstance(declared, ListOf):
        return f"list[{annotation(declared.item)}]"
    if isinstance(declared, Pairs):
        return f"tuple[{', '.join('tuple[str, str]' for _ in declared.fields)}]"
    return declared.name


def skeleton(stage: Stage) -> str:
    first = stage.functions[0]
    name = "class.py.jinja" if isinstance(first.signature, Class) else "functions.py.jinja"
    return fill_template(TEMPLATES / name, stage=stage, first=first, annotation=annotation)


def example_tests(stage: Stage, rules: Rules) -> str:
    if rules.is_standard or stage not in WITHOUT_SUITS:
        return read(PARTS / example_file(stage))
    values = {"stage": stage, "tests": examples_of(stage, rules), "python": PythonNotation()}
    return fill_template(TEMPLATES / "examples.py.jinja", **values)


def files(stages: Sequence[Stage], rules: Rules = STANDARD) -> dict[str, str]:
    included = with_needs(stages)
    found = {"NOTES.md": read(PARTS / "NOTES.md")}
    for stage in included:
        text = statement(stage, rules, file_name(stage), PythonNotation(), PHRASES)
        found[f"{stage.module}.md"] = text
        if stage is not TESTS:
            found[file_name(stage)] = skeleton(stage)
            found[example_file(stage)] = example_tests(stage, rules)
    names = {"file_name": file_name, "first": example_file(included[0])}
    found[README.name] = fill_template(README, stages=included, graded=stages, **names)
    found[".github/workflows/examples.yml"] = read(TEMPLATES / "examples.yml")
    found[".gitignore"] = "__pycache__/\n.pytest_cache/\n.venv/\n"
    return found


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
