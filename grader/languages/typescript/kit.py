"""The files of a TypeScript kit: an npm project."""

from pathlib import Path

from ...kata.statements import OnTests, Phrases
from ..kits import ON_FORWARDED_TESTS, Kit, Live
from .compiler import VERSION
from .notation import TypeScriptNotation, declaration, field_names, module_name
from .syntax import NOT_WRITTEN

ON_TESTS = OnTests(
    files="src/*.test.ts",
    where="""Put them in files named `*.test.ts` or
`*.test.js`, in `src/` or `test/`. Use `node:test` with `node:assert`, or `describe`, `it` and
`expect` as Jest and Vitest have them. Run a file with `npm test -- src/part1.test.ts`: in Node 20,
`npm test` alone finds only those in JavaScript.""",
    forms="enums and exceptions",
    example=lambda name, high, low: (
        f"""import assert from "node:assert/strict";
import {{ test }} from "node:test";

import {{ compare }} from "./part1";

test("{name}", () => {{
  assert.equal(compare("{high}", "{low}"), 1);
}});"""
    ),
    assumptions=f"""{ON_FORWARDED_TESTS}
- Neither mocks nor snapshots are available, and no configuration or setup file is read.""",
)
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
        tests=ON_TESTS,
    ),
    file_name=lambda stage: f"src/{module_name(stage)}.ts",
    # The examples are JavaScript, because `node --test` finds no other files in Node 20.
    # They are .cjs, because Gmail blocks a zip that holds a .js or .mjs file.
    example_name=lambda stage: f"src/{module_name(stage)}.example.test.cjs",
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
LIVE = Live(
    KIT.templates,
    {
        r"\n/\*\*.*\nexport interface Extremes [^}]*}\n": "",
        r"\nimport type { Extremes }.*\n": "",
        r"\bExtremes\b": "unknown",
    },
)
