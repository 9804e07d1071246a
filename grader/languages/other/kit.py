"""The files of a kit without skeletons: statements, the protocol, and examples as plain lines."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...kata.examples import Example, examples_of
from ...kata.rules import STANDARD, Rules
from ...kata.stages import with_needs
from ...kata.statements import Phrases
from ...model.signature import Class, Pairs
from ...model.stage import Stage
from ...runner import wire
from ..kits import Kit, Live
from .layout import SETTINGS, TRY
from .notation import REJECTION, NeutralNotation

TEMPLATES = Path(__file__).parent / "templates"
PROGRAM = "your program"
PHRASES = Phrases(
    extremes="[best, best_type, worst, worst_type]",
    other_arguments="arguments that are not text",
    numbers="an integer.\nBids and totals stay below 2^53, but do not always fit in 32 bits",
    fence="text",
    game="""game = Game.create()
game.add([Card(TEN, CLUBS)])
game.add(six_more_cards)
hand = game.show_hand()""",
)
REWORDED = {  # the statements are written for kits with skeletons
    f"`{PROGRAM}`": PROGRAM,
    f"`{REJECTION}`": REJECTION,
    "Write the class `Game`": "Write `Game`",
    "`Card`, `Hand` and `GameException` are given.": "`PROTOCOL.md` shows its requests.",
    "`Hand.": "`",
}
LIVE = Live(TEMPLATES, left_out=("PROTOCOL.md", TRY))
PAPERS = Kit(TEMPLATES, NeutralNotation(), PHRASES, lambda stage: PROGRAM, reworded=REWORDED)


def files(stages: Sequence[Stage], rules: Rules = STANDARD) -> dict[str, str]:
    found = PAPERS.files(stages, rules)
    for stage in with_needs(stages):
        found |= example_files(stage, rules)
    for name in ("PROTOCOL.md", SETTINGS, TRY):
        found[name] = (TEMPLATES / name).read_text(encoding="utf-8")
    found[".gitattributes"] = "* text=auto eol=lf\n"
    return found


def example_files(stage: Stage, rules: Rules) -> dict[str, str]:
    examples = [example for test in examples_of(stage, rules).values() for example in test]
    requests = [wire.request(example.function, example.args) for example in examples]
    replies = [f"{line}\n" for line in ["ready", *map(reply, examples)]]
    return {
        f"examples/{stage.id}.requests.txt": "".join(requests),
        f"examples/{stage.id}.replies.txt": "".join(replies),
    }


def reply(example: Example) -> str:
    signature = example.function.signature
    value: Any = example.expected
    if value is None:
        return "invalid\tNAME\tMESSAGE"
    if not isinstance(signature, Class) and isinstance(signature.result, Pairs):
        value = [text for pair in value for text in pair]
    return f"ok\t{wire.fields_of(as_text(value))}"


def as_text(value: object) -> object:
    return [*map(as_text, value)] if isinstance(value, list | tuple) else str(value)
