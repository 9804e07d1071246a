"""The files of a TypeScript kit: an npm project."""

from pathlib import Path

from ...kata.statements import Phrases
from ..kits import Kit
from .compiler import VERSION
from .notation import TypeScriptNotation, declaration, field_names, module_name
from .syntax import NOT_WRITTEN

KIT = Kit(
    templates=Path(__file__).parent / "templates",
    notation=TypeScriptNotation(),
    phrases=Phrases(
        extremes="{ best, bestType, worst, worstType }",
        other_arguments="arguments that are not strings",
        numbers=(
            "a `number`.\nBids and totals stay below 2^53, but they do not always fit in 32 bits"
        ),
        fence="typescript",
        game="""const game = Game.create();
game.add([new Card(Card.Kind.TEN, Card.Suit.CLUBS)]);
game.add(sixMoreCards);
const hand = game.showHand();""",
    ),
    file_name=lambda stage: f"src/{module_name(stage)}.ts",
    # The examples are JavaScript, because `node --test` finds no other files in Node 20.
    example_name=lambda stage: f"src/{module_name(stage)}.example.test.js",
    others={
        "package.json": "package.json.jinja",
        "tsconfig.json": "tsconfig.json.jinja",
        ".gitignore": "gitignore",
    },
    values={
        **{"declaration": declaration, "field_names": field_names, "module_name": module_name},
        **{"stub": f'throw new Error("{NOT_WRITTEN}");', "typescript": VERSION},
    },
)
