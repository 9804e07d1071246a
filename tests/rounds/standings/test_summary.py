"""The plots of the index."""

from datetime import datetime, timedelta

from grader.rounds.candidates.candidate import Candidate
from grader.rounds.record.entry import StageResult
from grader.rounds.reviews.marks import Marks
from grader.rounds.reviews.opinions import Opinion, Opinions
from grader.rounds.standings.ranking import Row
from grader.rounds.standings.summary import Line, plots

SENT = datetime(2026, 3, 4)


def line(status="passed", minutes=None, language="python", rules="standard", rank=1, **more):
    submitted = None if minutes is None else SENT + timedelta(minutes=minutes)
    stages = {"part1": StageResult(status, 0, 15), "tests": StageResult("not_measured", 0, 0)}
    facts = {"language": language, "rules": rules, "left_out": frozenset(["tests"])}
    return Line(rank, Row(Candidate("", "", SENT, submitted), "", "", stages, **facts), **more)


def plot(title, lines):
    (found,) = [each for each in plots(lines) if title in each.title]
    return found


def test_only_those_who_are_graded_and_ranked_count():
    others = [line(rank=None), Line(3, Row(Candidate("", ""), "", "Nothing."))]
    assert plots(others) == []
    assert plot("stage", [line(), line("not_started"), *others]).bars == [("part1", 1, 2)]


def test_a_small_group_is_too_few_to_tell():
    lines = [line()] * 9 + [line("failed", language="go")]
    assert plot("language", lines).warning == "Too few candidates to tell: fewer than 10."
    assert plot("stage", lines).warning == ""
    found = plot("language", [*lines, line("error")])
    assert found.bars == [("python", 9, 10), ("go", 0, 1)]
    assert found.warning == "Too few candidates to tell for go: fewer than 10."


def test_many_rules_share_a_bar():
    bars = plot("rules", [line(rules=str(number)) for number in range(9)]).bars
    assert (len(bars), bars[-1]) == (6, ("4 others", 4, 4))


def test_one_very_late_candidate_does_not_squeeze_the_times():
    found = plot("Time", [line(minutes=n) for n in (None, 60, 89, 90, 100, 140, 90_000)])
    assert found.bars == [
        ("1h00m to under 1h30m", 2, 6),
        ("1h30m to under 2h00m", 2, 6),
        ("2h00m to under 2h30m", 1, 6),
        ("2h30m or more", 1, 6),
    ]
    assert "median is 1h35m" in found.note and not plot("Time", [line()]).bars


def test_a_common_mistake_is_one_that_two_share():
    lines = [line(mistakes=frozenset(each)) for each in ("ab", "bc", "ab", "")]
    assert plot("mistakes", lines).bars == [("b", 3, 4), ("a", 2, 4)]


def test_agreement_needs_two_reviews():
    def reviewed(*recommendations):
        each = [Opinion("", Marks(recommendation=said)) for said in recommendations]
        return line(opinions=Opinions(tuple(each)))

    lines = [reviewed("no"), reviewed("yes", "strong yes"), reviewed("yes", "no")]
    assert [bar[1:] for bar in plot("agree", lines).bars] == [(1, 2), (1, 2)]
    assert not plot("agree", lines[:1]).bars


def test_rules_are_grouped_by_the_kind_of_change():
    specs = ["swap=a:b,ranks=23", "ranks=32,swap=b:c", "standard"]
    bars = plot("rules", [line(rules=spec) for spec in specs]).bars
    assert bars == [("reordered ranks, swapped types", 2, 2), ("standard", 1, 1)]
