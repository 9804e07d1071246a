"""The order of a round's rows, and its table."""

from datetime import datetime

import pytest

from grader.rounds.candidates.candidate import Candidate
from grader.rounds.record.entry import StageResult
from grader.rounds.standings.ranking import Row, as_csv, as_text, ranked, set_apart

pytestmark = pytest.mark.mutation(of="grader")

SENT = datetime(2026, 3, 4, 14, 30)
UNKNOWN = StageResult("not_measured", 0, 0)


def test_by_marks_the_passes_go_by_their_mean_and_those_without_marks_follow():
    def row(name, mean, status="passed", points=30):
        stages = {"part1": StageResult(status, points, 40)}
        return Row(Candidate(name, ""), name, "", stages, mean=mean)

    expected = [
        (1, row("z", 3.5)),
        (2, row("y", 1, points=40)),
        (3, row("a", 0)),
        (3, row("b", 0, points=40)),
        (5, row("near", 1, "failed", 20)),
        (6, row("far", 4, "failed", 10)),
    ]
    assert ranked([row for _, row in reversed(expected)], "marks") == expected


def test_passes_rank_by_time_and_the_rest_by_score():
    def row(name, verdict, score, *times):
        candidate = Candidate(name, "", *(hour and SENT.replace(hour=hour) for hour in times))
        stages = {"part1": StageResult("failed" if verdict == "failed" else "passed", score, 40)}
        found = Row(
            candidate, name, "", {} if verdict == "not graded" else stages, late=verdict == "late"
        )
        assert found.verdict == verdict
        return found

    expected = [
        (1, row("quick", "passed", 30, 9, 10)),
        (2, row("slow", "passed", 40, 1, 3)),
        (3, row("early", "passed", 30, None, 1)),
        (4, row("later", "passed", 40, None, 2)),
        (5, row("untimed", "passed", 40)),
        (6, row("late", "late", 30, 1, 9)),
        (7, row("near a", "failed", 29, 1, 2)),
        (7, row("near b", "failed", 29)),
        (9, row("far", "failed", 0)),
        (10, row("nothing", "not graded", 0)),
    ]
    assert ranked([row for _, row in reversed(expected)]) == expected


def test_by_score_the_time_does_not_count():
    def row(name, score, hour, late=False):
        candidate = Candidate(name, "", SENT, SENT.replace(hour=hour))
        return Row(candidate, name, "", {"tests": StageResult("passed", score, 20)}, late=late)

    rows = [row("quick", 9, 15), row("c", 12, 16), row("b", 12, 17), row("late", 20, 23, True)]
    expected = [(1, "b"), (1, "c"), (3, "quick"), (4, "late")]
    assert [(rank, row.file) for rank, row in ranked(rows, "score")] == expected
    assert [as_csv(rows, [], by).splitlines()[1][:3] for by in ("time", "score")] == ["1,q", "1,b"]


def test_no_cell_is_a_formula():
    cells = ["=1+1", " @x", "-2", "a;=b", "\t=c", "a-b"]
    assert list(map(as_text, cells)) == ["'=1+1", "' @x", "'-2", "a;'=b", "\\t=c", "a-b"]


def test_the_table():
    first = Candidate("a", "https://me:secret@example.com/a.git", SENT, SENT.replace(hour=16))
    rows = [
        Row(Candidate("b", ""), "b", "Nothing."),
        Row(
            first,
            "a",
            "Fine.",
            {"part1": StageResult("passed", 15, 30)},
            ("copy", "reach"),
            "python",
            rules="straights",
            review={"mean_mark": "3.5", "decision": "hold"},
        ),
    ]
    assert as_csv(rows, ["part1", "part2"]).splitlines() == [
        "rank,name,verdict,score,max_score,time,flags,remark,"
        "part1,part2,source,scorecard,language,id,rules,marks,mean_mark,recommendations,decision,"
        "part1_points,part2_points",
        "1,a,passed,15,30,2h00m,copy reach,Fine.,passed,,https://example.com/a.git,a.html,python,"
        ",straights,,3.5,,hold,15,",
        "2,b,not graded,,,,,Nothing.,,,,,,,,,,,,,",
    ]


def test_a_stage_that_one_language_lacks_counts_for_nobody():
    def row(name, *tests):
        stages = {"part1": StageResult("passed", 15, 15), "tests": StageResult(*tests)}
        return Row(Candidate(name, ""), name, "", stages)

    python = [row("good tests", "passed", 20, 20), row("weak tests", "failed", 3, 20)]
    mixed = [*python, row("java", "not_measured", 0, 0)]
    results = [
        [(n, r.verdict, r.score, r.max_score) for n, r in ranked(rows)] for rows in (python, mixed)
    ]
    assert results == [[(1, "passed", 35, 35), (2, "failed", 18, 35)], [(1, "passed", 15, 15)] * 3]


def test_the_remark_names_only_a_problem_that_counts():
    passed = StageResult("passed", 15, 15)
    stages = {"tests": StageResult("failed", 3, 20, "Weak."), "part1": passed}
    weak = Row(Candidate("weak", ""), "weak", "Late.", stages)
    wrong = {"part1": StageResult("failed", 0, 15, "No."), "part2": StageResult("error", 0, 9, "?")}
    java = Row(Candidate("java", ""), "java", "", {"tests": UNKNOWN, **wrong})
    assert (weak.failed_stages, ranked([java])[0][1].failed_stages) == (["tests"], [*wrong])
    assert weak.explanation == "Late. tests: Weak."
    assert [(row.verdict, row.explanation) for _, row in ranked([weak, java])] == [
        ("passed", "Late. The stage tests did not pass, but it counts for nobody."),
        ("failed", "part1: No."),
    ]


def test_nobody_passes_when_no_stage_counts():
    row = Row(Candidate("a", "", id="7"), "a", "", {"tests": UNKNOWN})
    assert as_csv([row], ["tests"]).splitlines()[1] == (
        "1,a,not graded,,,,,No stage of this round is measured in every language.,"
        "not_measured,,a.html,,7,,,,,,"
    )


def test_a_row_that_is_apart_has_no_rank_and_changes_no_other():
    def row(name, tests, apart):
        stages = {"part1": StageResult("passed", 15, 15), "tests": tests}
        return Row(Candidate(name, ""), name, "", stages, apart=apart)

    weak = StageResult("failed", 3, 20)
    rows = [row("c", UNKNOWN, True), row("b", weak, False), row("a", weak, True)]
    assert [(r.file, r.verdict) for r in set_apart(rows)] == [("a", "failed"), ("c", "passed")]
    assert [line.split(",")[:4] for line in as_csv(rows, []).splitlines()[1:]] == [
        ["1", "b", "failed", "18"],
        ["", "a", "failed", "18"],
        ["", "c", "passed", "15"],
    ]
