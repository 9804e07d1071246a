"""The files of a TypeScript kit: an npm project."""

from collections.abc import Sequence
from pathlib import Path

from ...common.templates import fill_template
from ...kata import statements
from ...kata.examples import examples_of
from ...kata.functions import CARD, EXTREMES, HAND
from ...kata.rules import STANDARD, Rules
from ...kata.stages import PART2, with_needs
from ...model.signature import Class, Signature
from ...model.stage import Stage
from ..kits import papers
from ..spelling import camel_case, signatures
from .compiler import VERSION
from .notation import TypeScriptNotation, field_names, module_name, type_name
from .syntax import NOT_WRITTEN

TEMPLATES = Path(__file__).parent / "templates"
PHRASES = statements.Phrases(
    extremes="{ best, bestType, worst, worstType }",
    other_arguments="arguments that are not strings",
    numbers="a `number`.\nBids and totals stay below 2^53, but they do not always fit in 32 bits",
    fence="typescript",
    game="""const game = Game.create();
game.add([new Card(Card.Kind.TEN, Card.Suit.CLUBS)]);
game.add(sixMoreCards);
const hand = game.showHand();""",
)


def file_name(stage: Stage) -> str:
    return f"src/{module_name(stage)}.ts"


def example_name(stage: Stage) -> str:
    """The examples are JavaScript, because `node --test` finds no other files in Node 20."""
    return f"{module_name(stage)}.example.test.js"


def declaration(signature: Signature) -> str:
    parameters = ", ".join(f"{name}: {type_name(t)}" for name, t in signature.parameters.items())
    return f"{camel_case(signature.name)}({parameters}): {type_name(signature.result)}"


def fill(template: str, stage: Stage, **values: object) -> str:
    helpers = (camel_case, declaration, field_names, module_name)
    return fill_template(
        TEMPLATES / template,
        **{helper.__name__: helper for helper in helpers},
        stage=stage,
        signatures=signatures(stage),
        first=stage.functions[0],
        is_class=isinstance(stage.functions[0].signature, Class),
        card=CARD,
        **values,
    )


def files(stages: Sequence[Stage], rules: Rules = STANDARD) -> dict[str, str]:
    notation = TypeScriptNotation()
    found = papers(
        stages, rules, TEMPLATES, file_name, notation, PHRASES, example_name=example_name
    )
    for stage in with_needs(stages):
        found[file_name(stage)] = fill(
            "skeleton.jinja",
            stage,
            hand=HAND,
            extremes=EXTREMES,
            gives_extremes=stage is PART2,
            stub=f'throw new Error("{NOT_WRITTEN}");',
        )
        tests = fill("examples.jinja", stage, tests=examples_of(stage, rules), notation=notation)
        found[f"src/{example_name(stage)}"] = tests
    for name in ("package.json", "tsconfig.json"):
        found[name] = fill_template(TEMPLATES / f"{name}.jinja", typescript=VERSION)
    found[".gitignore"] = "node_modules/\ndist/\n"
    return found
