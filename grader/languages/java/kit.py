"""The files of a Java kit: a Maven project."""

from pathlib import Path

from ...kata.stages import HOLDEM, PART2
from ...kata.statements import OnTests, Phrases
from ..kits import ON_FORWARDED_TESTS, Kit, Live
from ..spelling import camel_case
from .notation import JavaNotation, class_name, declaration

MAIN, TEST = "src/main/java/kata", "src/test/java/kata"
KIT = Kit(
    templates=Path(__file__).parent / "templates",
    notation=JavaNotation(),
    phrases=Phrases(
        extremes="new Extremes(best, bestType, worst, worstType)",
        other_arguments="`null`",
        numbers="a `long`.\nBids and totals always fit in a `long`, but not always in an `int`",
        fence="java",
        game="""Game game = Game.create();
game.add(List.of(new Card(Card.Kind.TEN, Card.Suit.CLUBS)));
game.add(sixMoreCards);
Hand hand = game.showHand();""",
        tests=OnTests(
            files=f"{TEST}/*Test.java",
            where=f"""Put them in `{TEST}/`,
in classes whose names end in `Test`. Use JUnit 5 or 4, with AssertJ or Hamcrest if you like,
and otherwise only the standard library. The kit's `pom.xml` has JUnit 5; add the others there.""",
            forms="enums, records and exceptions",
            example=lambda name, high, low: (
                f"@Test\nvoid {camel_case(name.replace(' ', '_'))}() {{\n"
                f'    assertEquals(1, Part1.compare("{high}", "{low}"));\n}}'
            ),
            assumptions=ON_FORWARDED_TESTS,
        ),
    ),
    file_name=lambda stage: f"{MAIN}/{class_name(stage)}.java",
    example_name=lambda stage: f"{TEST}/{class_name(stage)}ExampleTest.java",
    others={"pom.xml": "pom.xml", ".gitignore": "gitignore"},
    given={
        PART2: {f"{MAIN}/Extremes.java": "extremes.jinja"},
        HOLDEM: {
            f"{MAIN}/Card.java": "card.jinja",
            f"{MAIN}/Hand.java": "hand.jinja",
            f"{MAIN}/GameException.java": "exception.jinja",
        },
    },
    values={"class_name": class_name, "declaration": declaration},
)
LIVE = Live(KIT.templates, {r"\bExtremes\b": "Object"}, (f"{MAIN}/Extremes.java",))
