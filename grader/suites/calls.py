"""Answer the tests' calls, rightly or with a mistake, and keep a log of them."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from ..kata.rulebook import Rulebook
from ..model.stage import Mistake

MAX_CALLS = 20_000  # of one test, where each is a trip to the grader and back
MAX_LOGGED = 50_000
MAX_HISTORY = 500
BRACKETS = str.maketrans("", "", "[](),")  # a list and a tuple ask the same question


class Endless(BaseException):
    """A wrong answer has sent a test into a loop. That is a failure, and no cause for a timeout."""


class Call(NamedTuple):
    name: str
    args: list[Any]
    key: str  # equal for calls that ask the same question
    game: int = 0  # the object, if `name` is a class
    method: str = ""  # none when the object is created


def function_call(name: str, args: list[Any]) -> Call:
    return Call(name, copied(args), f"{name} {args}".translate(BRACKETS))


class Games:
    """Makes the calls on objects. The key of each holds the steps before it."""

    def __init__(self) -> None:
        self.histories: dict[int, str] = {}

    def call(self, name: str, game: int, method: str, args: list[Any]) -> Call:
        """Without a method, the object is created."""
        history = f"{self.histories.get(game, name)} {method}{args}" if method else name
        self.histories[game] = history[-MAX_HISTORY:]
        return Call(name, copied(args), history, game, method)


class Answer(NamedTuple):
    value: Any
    error: Exception | None
    text: str  # equal for answers that a test cannot tell apart


class Solution:
    """The oracle, or the oracle with one mistake."""

    def __init__(self, rulebook: Rulebook, mistake: Mistake | None) -> None:
        self.rulebook, self.mistake = rulebook, mistake
        self.games: dict[int, Any] = {}

    def answer(self, call: Call, args: list[Any]) -> Answer:
        """A mistake may change `args`."""
        try:
            value = self.function(call)(*args)
        except Exception as error:
            return Answer(None, error, type(error).__name__)
        is_argument = isinstance(value, list) and any(value is arg for arg in args)
        return Answer(value, None, f"{value!r} {is_argument} {args == call.args}")

    def function(self, call: Call) -> Callable[..., Any]:
        code: Any = self.rulebook.code(call.name, self.mistake)
        if call.game:
            if call.game not in self.games:
                self.games[call.game] = code.create()
            return getattr(self.games[call.game], call.method) if call.method else lambda: None
        function: Callable[..., Any] = code
        return function


class Log:
    """The calls of a test, each with the text of its right answer."""

    def __init__(self) -> None:
        self.calls: list[tuple[Call, str]] = []
        self.names: set[str] = set()
        self.count = 0

    def add(self, call: Call, right: str) -> None:
        self.names.add(call.name)
        self.count += 1
        if self.is_complete:
            self.calls.append((call, right))

    def extend(self, other: "Log") -> None:
        self.calls += other.calls
        self.names |= other.names
        self.count += other.count

    @property
    def is_complete(self) -> bool:
        return self.count <= MAX_LOGGED

    def call_keys(self) -> set[str]:
        return {call.key for call, _ in self.calls}

    def may_meet(self, rulebook: Rulebook, mistake: Mistake, always_right: Collection[str]) -> bool:
        """Whether the mistake may answer one of the calls wrongly. If not, no run is needed."""
        if self.names.isdisjoint(mistake.functions):
            return False
        solution = Solution(rulebook, mistake)
        return not self.is_complete or any(
            solution.answer(call, copied(call.args)).text != right and call.key not in always_right
            for call, right in self.calls
            if call.name in mistake.functions
        )


class StandIn:
    """Gives the answers of one run."""

    def __init__(self, rulebook: Rulebook, mistake: Mistake | None = None) -> None:
        self.right, self.wrong = Solution(rulebook, None), Solution(rulebook, mistake)
        self.replaced = mistake.functions if mistake else {}
        self.always_right: Collection[str] = ()  # the keys of calls on which no mistake is made
        self.log = Log()
        self.since_wrong = 0  # the number of calls from the first wrong answer on
        self.noted_after = 0  # that number when a test complained, if it went on after that
        self.most_since_wrong = 0  # none: no limit

    def answer(self, call: Call, args: list[Any]) -> Any:
        right = given = self.right.answer(call, args)
        self.log.add(call, right.text)
        if call.name in self.replaced and call.key in self.always_right:
            self.wrong.answer(call, copied(args))  # a game must still take the step
        elif call.name in self.replaced:
            given = self.wrong.answer(call, args)
        if self.since_wrong or given.text != right.text:
            self.since_wrong += 1
        if 0 < self.most_since_wrong < self.since_wrong:
            raise Endless
        if given.error:
            raise given.error
        return given.value


def copied(items: list[Any]) -> list[Any]:
    return [copied(item) if type(item) is list else item for item in items]
