"""The parts of the page that Python writes, as HTML."""

import re
from pathlib import Path

from markupsafe import Markup

from ...model.report import Example, Location, Report, StageReport
from ...model.submission import Submission
from ...render.html import page
from ...render.outline import Outline
from ...render.prose import prose

TEMPLATES = Path(__file__).parent / "templates"
FIVE = r"[2-9TJQKA?]{5}"
WITH_SUIT = r"[2-9TJQKA][cdhs]"
HAND = re.compile(rf"(?<![\w?])({FIVE}|{WITH_SUIT}(?:\W+{WITH_SUIT})+)(?![\w?])")
HAND_IN_A_CELL = re.compile(rf"<td><code>({FIVE})</code></td>")
SUITS = str.maketrans("cdhs", "♣♦♥♠")
MAX_HANDS = 4


def drawn(hand: str) -> Markup:
    cards = [card.translate(SUITS) for card in re.findall(r"[2-9TJQKA?][cdhs]?", hand)]
    return Markup(page("hand.html", TEMPLATES, hand=hand, cards=cards).strip())


def hands_in(text: str) -> list[Markup]:
    """Only a few hands are worth drawing."""
    hands = HAND.findall(text)
    return list(map(drawn, hands)) if len(hands) <= MAX_HANDS else []


def statement(text: str) -> str:
    html = str(prose(text, below=1))
    return HAND_IN_A_CELL.sub(lambda cell: f"<td>{drawn(cell[1])}</td>", html)


def explanation(lines: list[str]) -> str:
    return page("explanation.html", TEMPLATES, lines=lines, hands_in=hands_in)


def result(report: Report, work: Submission, printed: str) -> str:
    outline = Outline(work, [stage.id for stage in report.stages], report.rules)

    def places(stage: StageReport, example: Example) -> tuple[Location, ...]:
        """A wrong answer has no line of its own, so it gets that of its function."""
        place = outline.place_of(stage.because or stage.id, example)
        if example.trace or not (place and place.line):
            return example.trace
        return work.locate(((place.path, place.line),))

    values = {"report": report, "printed": printed, "places": places, "hands_in": hands_in}
    return page("result.html", TEMPLATES, **values)
