"""The files of a Go kit: a module with one package."""

from pathlib import Path

from ...kata.functions import HAND
from ...kata.stages import HOLDEM, PART2
from ...kata.statements import OnTests, Phrases
from ...model.stage import Function
from ..kits import ON_FORWARDED_TESTS, Kit, Live
from ..spelling import pascal_case
from .notation import GoNotation, constant, declaration, file_name


class StatementNotation(GoNotation):
    """A statement speaks only of errors, and those are returned."""

    verbs = ("return an", "returns an", "returned an")

    def error(self, function: Function) -> str:
        return "error"


def example_test(name: str, high: str, low: str) -> str:
    return f"""package kata

import "testing"

func Test{pascal_case(name.replace(" ", "_"))}(t *testing.T) {{
\tif got, err := Compare("{high}", "{low}"); got != 1 || err != nil {{
\t\tt.Errorf("got %d, %v; want 1", got, err)
\t}}
}}"""


ON_TESTS = OnTests(
    files="*_test.go",
    where="""Put them in files named `*_test.go`, such as
`part1_test.go`. Use the package `testing`, with testify if you like, and otherwise only the
standard library. Subtests, examples with an output and the seeds of fuzz tests count too.""",
    forms="constants, types and errors",
    example=example_test,
    assumptions=ON_FORWARDED_TESTS,
)

KIT = Kit(
    templates=Path(__file__).parent / "templates",
    notation=StatementNotation(),
    phrases=Phrases(
        extremes="Extremes{Best, BestType, Worst, WorstType}",
        other_arguments="the value that comes with an error",
        numbers="an `int64`.\nBids and totals always fit in an `int64`, but not always in 32 bits",
        fence="go",
        game="""game := NewGame()
err := game.Add([]Card{{Kind: Ten, Suit: Clubs}})
err = game.Add(sixMoreCards)
hand, err := game.ShowHand()""",
        tests=ON_TESTS,
    ),
    file_name=file_name,
    example_name=lambda stage: file_name(stage).replace(".go", "_example_test.go"),
    others={
        "example_helpers_test.go": "helpers.jinja",
        "go.mod": "go.mod.jinja",
        ".gitignore": "gitignore",
    },
    given={PART2: {"extremes.go": "extremes.jinja"}, HOLDEM: {"cards.go": "cards.jinja"}},
    values={"constant": constant, "declaration": declaration},
    reworded={  # the statement of Hold'em is worded for languages that have classes
        "the class `Game`": "`NewGame` and the type `Game`",
        "`Card`, `Hand` and `GameException` are given": "`Card` and `Hand` are given",
        "`add`": "`Add`",
        "changes the given list.": "changes the given slice.",
        **{f"`{at}{name}`": f"`{constant(name)}`" for name in HAND.members for at in ("", "Hand.")},
    },
)
LIVE = Live(KIT.templates, {r"\bExtremes\b": "any"}, ("extremes.go",))
