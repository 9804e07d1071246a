"""Run tests in a driver that forwards their calls. The oracle and the mistakes stay here."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager, ExitStack

from ..model.answers import Raised, Stopped
from ..runner import wire
from .calls import MAX_CALLS, Games, Log, StandIn
from .driver import Driver
from .forwarded import Words, read_call, reply_to
from .trials import Key, Result, Test

MAX_STOPS = 5  # of the first run, before the stage ends


class Run:
    """Follows one run: which test is on, what it asks, and how it ends."""

    def __init__(self, stand_in: StandIn, words: Mapping[str, Words]) -> None:
        self.stand_in, self.words, self.games = stand_in, words, Games()
        self.known: Mapping[Key, Test] = {}  # from the first run
        self.judged: Collection[Test] = ()
        self.own = False  # whether the judged tests get the candidate's own code
        self.open: dict[tuple[str, str], Test] = {}  # those that have begun, the latest last
        self.groups: set[Test] = set()  # those in which others have begun
        self.resumed: set[Test] = set()  # those that had paused, as a parallel test does
        self.outside = Log()  # the calls between tests
        self.numbers = Counter[tuple[str, str]]()
        self.ended: list[Test] = []
        self.is_decided = False  # a judged test has failed on the mistake

    @property
    def current(self) -> Test | None:
        return next(reversed(self.open.values()), None)

    def follow(self, driver: Driver) -> None:
        while True:
            match driver.next_reply():
                case ["call", *fields]:
                    driver.reply(self.answer(fields))
                case ["begin", file, unit, name]:
                    driver.begin_task()
                    self.begin(driver.files.get(file, ""), *map(wire.unescaped, (unit, name)))
                case ["end", unit, name, outcome, error, message, *places]:
                    driver.begin_task()
                    raised = driver.raised(wire.unescaped(error), message, places)
                    self.end(wire.unescaped(unit), wire.unescaped(name), outcome, raised)
                case ["noted"]:
                    self.stand_in.noted_after = (
                        self.stand_in.noted_after or self.stand_in.since_wrong
                    )
                case ["done"]:
                    return
                case _:
                    raise Stopped("bad_reply")

    def begin(self, file: str, unit: str, name: str) -> None:
        """A test that has begun already goes on, after others had their turn."""
        if test := self.open.pop((unit, name), None):
            self.resumed.add(test)
        else:
            self.groups.update(each for each in self.open.values() if each.file == file)
            self.numbers[unit, name] += 1  # two cases may have one name
            key = unit, (name, self.numbers[unit, name])
            test = Test(key, f"{file}::{name}" if name else file, file, [])
        self.open[unit, name] = test

    def end(self, unit: str, name: str, outcome: str, error: Raised) -> None:
        if not (test := self.open.pop((unit, name), None)):
            raise Stopped("bad_reply")
        if outcome == "failed":
            test.error = error
        elif outcome != "passed":
            test.reason = "skipped" if outcome == "skipped" else "not loaded"
            test.detail = error.message if outcome == "skipped" else repr(error)
        if test in self.groups and not (test.error or test.reason or test.log.count):
            return
        if test not in self.groups:
            self.add_shared_calls(test)
        self.ended.append(test)
        if self.stand_in.replaced and test.error and self.known.get(test.key) in self.judged:
            self.is_decided = True

    def may_hold(self, test: Test, stoppers: list[Test]) -> bool:
        """Whether it is a class or a file that only prepares tests, perhaps one of these. To choose
        its unit would run that one again."""
        if test.error or test.reason or test in self.resumed:
            return False
        if test.file not in {each.file for each in stoppers}:
            return False
        return all(each in self.groups for each in self.ended if each.key[0] == test.key[0])

    def add_shared_calls(self, test: Test) -> None:
        """A test without calls of its own may check what was worked out before it began."""
        if not test.log.count:
            for log in (self.outside, *(each.log for each in self.open.values())):
                test.log.extend(log)

    def answer(self, fields: list[str]) -> str:
        call, test = read_call(fields, self.games), self.current
        log = self.stand_in.log = test.log if test else self.outside
        known = self.known.get(test.key) if test else None
        if self.is_decided or log.count >= MAX_CALLS:
            return "stop"
        if self.own and (not known or known in self.judged):
            return "own"
        if known:
            self.stand_in.always_right = known.always_right
        styled = known.styled if known else all(each.styled for each in self.judged)
        return reply_to(call, self.stand_in, self.words.get(call.name, {}) if styled else {})


class RemoteSuite:
    """A `trials.Suite`. If its driver hangs or ends, the next run gets a new one."""

    def __init__(
        self,
        start: Callable[[], AbstractContextManager[Driver]],
        words: Mapping[str, Words],
        runs: Callable[[str], bool],
    ) -> None:
        """`runs` tells whether the candidate's own code for a function can be called."""
        self.start, self.words, self.runs = start, words, runs
        self.stack = ExitStack()
        self.driver: Driver | None = None
        self.known: dict[Key, Test] = {}

    def close(self) -> None:
        self.driver = None
        self.stack.close()

    def tick(self) -> None:
        pass

    def has_own_code(self, names: set[str]) -> bool:
        return all(map(self.runs, names))

    def follow(self, run: Run, *request: object) -> Stopped | None:
        """Why the driver stopped, if a test was the cause."""
        self.driver = self.driver or self.stack.enter_context(self.start())
        self.driver.request(*request)
        try:
            run.follow(self.driver)
        except Stopped as stopped:
            self.close()
            if stopped.cause == "deadline" or not run.current:
                raise
            return stopped
        return None

    def first_run(self, new_stand_in: Callable[[], StandIn]) -> list[Test]:
        """All tests. One that stops the driver is set aside, and the others start again."""
        stoppers: list[Test] = []
        while True:
            run = Run(new_stand_in(), self.words)
            stopped = self.follow(run, "all", [test.key[0] for test in stoppers])
            if not (stopped and (test := run.current)):
                break
            if len(stoppers) == MAX_STOPS:
                raise stopped
            test.reason = "hangs" if stopped.status == "timeout" else "stops"
            test.detail = stopped.detail or repr(stopped.cause)
            stoppers.append(test)
        for test in run.ended:
            if test.log.count >= MAX_CALLS:
                test.error, test.reason, test.detail = None, "many calls", f"{MAX_CALLS:,} or more"
        ended = [test for test in run.ended if not run.may_hold(test, stoppers)]
        self.known = {test.key: test for test in ended}
        return [*ended, *stoppers]

    def run(
        self, tests: list[Test], others: list[Test], stand_in: StandIn, own: bool
    ) -> dict[Test, Result]:
        run = Run(stand_in, self.words)
        run.known, run.judged, run.own = self.known, set(tests), own
        usable = [test for test in others if test.key in self.known and not test.reason]
        stopped = self.follow(run, "only", list({t.key[0]: None for t in (*usable, *tests)}))
        results: dict[Test, Result] = {}
        for ended in run.ended:
            if (test := self.known.get(ended.key)) and test in run.judged:
                results[test] = Result(ended.log, ended.error)
                if stand_in.replaced and ended.error:
                    return results
        if not any(test.error for test in tests) and (other := self.other_failure(run, tests)):
            return results | {self.known.get(other.key, tests[0]): Result(other.log, other.error)}
        # A test may also fail before it begins, or never end.
        errors = [ended.error for ended in run.ended if ended.error or ended.reason == "not loaded"]
        if stopped or errors:
            error = Raised("other", "no result", "", stopped.frames if stopped else ())
            results |= {test: Result(error=error) for test in tests if test not in results}
        return results

    def other_failure(self, run: Run, tests: list[Test]) -> Test | None:
        """A failure of another case of the same unit. Cases that come from a map may trade their
        names, and a test may check what its subtests have asked."""
        units = {test.key[0] for test in tests}
        for ended in run.ended:
            first = self.known.get(ended.key)
            if (
                ended.error
                and ended.key[0] in units
                and not (first and (first.error or first.reason))
            ):
                return ended
        return None
