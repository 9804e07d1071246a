"""From the record to the rows of `results.csv` and `index.html`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...common.errors import message_for
from ...kata.stages import TESTS
from ...model.report import STANDARD_RULES
from ...render import feedback, html
from ..candidates.times import show_duration
from ..planning.plan import Plan, read_plan
from ..record.entry import AWAITED, IN_TIME, NO_LIMIT, NOT_TIMED, Entry, Header, Result
from ..record.stored import last_call, report_of
from ..reviews.marks import read_reviews
from ..reviews.opinions import Opinions, opinions_on
from ..reviews.rubric import rubric_of
from . import same_code
from .mix_ups import whose_rules
from .outbox import show_letter
from .outputs import FromRound, Outputs
from .ranking import Row, as_csv, not_measured, ranked, set_apart
from .summary import Line, mistakes_in, plots


class Standings(NamedTuple):
    rows: list[Row]
    rank_by: str
    warnings: list[str]  # a sentence on each file that is out of date, or whose marks are not used


def publish(outputs: Outputs, header: Header, entries: Sequence[Entry], left: int = 0) -> Standings:
    """Bring every file up to date. `left` counts the candidates that this run did not reach."""
    plan, reviews, lines = read_plan(outputs.record.out), read_reviews(outputs.record), []
    header = replace(header, rank_by=plan.rank_by) if plan else header
    rubric, opinions, problems = rubric_of(plan), {}, []
    by_file, twins = {entry.file: entry for entry in entries}, twins_in(entries)
    same = {}
    for file in by_file:
        others = twins.get(file, {}).items()
        same[file] = same_code.sentences((by_file[o].candidate.key, files) for o, files in others)
        opinions[file] = opinions_on(outputs.record, by_file[file], reviews.by_key.values(), rubric)
    rows = [with_marks(row_of(e, header, same[e.file]), opinions[e.file]) for e in entries]
    places = ranked(rows, header.rank_by)
    for rank, row in [*places, *((None, row) for row in set_apart(rows))]:
        entry, line = by_file[row.file], Line(rank, row, opinions[row.file])
        try:
            late = entry.lateness(header.time_limit)
            standing = html.page("standing.html", row=row, rank=rank, ranks=len(places), late=late)
            closing = feedback.closing_for(bool(late), tests_miss_bugs(row), line.opinions.decision)
            to_do = [whose_rules(entry, row, entries), line.opinions.decide_again]
            if plan:
                to_do += show_letter(outputs, plan, entry, line.opinions, closing, bool(late))
            line = line._replace(row=replace(row, remark=joined([row.remark, *to_do])))
            problems += [f"{entry.name}: {sentence}" for sentence in to_do if sentence]
            pages = FromRound(standing, rubric=own_rubric(outputs, plan, entry), closing=closing)
            line = show_pages(outputs, entry, line, pages, same[row.file])
        except Exception as error:  # it is the problem of this row alone
            problems.append(f"The pages of {entry.name} are out of date: {message_for(error)}")
            line = line._replace(row=replace(line.row, remark=joined([row.remark, problems[-1]])))
        lines.append(line)
    rows = [line.row for line in lines]
    show_tables(outputs, header, lines, joined([about(header, rows, left), *reviews.problems]))
    return Standings(rows, header.rank_by, [*problems, *reviews.problems, *outputs.locked.values()])


def with_marks(row: Row, opinions: Opinions) -> Row:
    return replace(row, review=opinions.cells(), mean=opinions.exact_mean)


def tests_miss_bugs(row: Row) -> bool:
    tests = row.stages.get(TESTS.id)
    return bool(tests and tests.points < tests.max_points)


def own_rubric(outputs: Outputs, plan: Plan | None, entry: Entry) -> str:
    if plan and plan.rubric and (report := report_of(outputs.record, entry)):
        return html.page("rubric.html", report=report, rubric=plan.rubric)
    return ""


def show_pages(
    outputs: Outputs, entry: Entry, line: Line, pages: FromRound, same: list[str]
) -> Line:
    """Show one candidate's pages. Gives the line with what their reports add to it."""
    call = last_call(outputs.record, entry)
    reviews = html.page("from_round.html", same_code=same, opinions=line.opinions, call=call)
    outputs.show_result(entry, pages._replace(reviews=reviews))
    if call:
        line = line._replace(call=f"{call.score}/{call.max_score}")
    if line.row.failed_stages and (report := report_of(outputs.record, entry)):
        line = line._replace(mistakes=mistakes_in(report, line.row.left_out))
    return line


def show_tables(outputs: Outputs, header: Header, lines: Sequence[Line], about: str) -> None:
    rows = [line.row for line in lines]
    earlier_stages = [id for row in set_apart(rows) for id in row.stages]
    stage_ids = list(dict.fromkeys([*header.settings.stages, *earlier_stages]))
    # The byte-order mark tells spreadsheets that this is UTF-8.
    outputs.show("results.csv", ("\ufeff" + as_csv(rows, stage_ids, header.rank_by)).encode())
    verdicts = Counter(e.row.verdict if e.rank else e.row.awaited or "not ranked" for e in lines)
    page = html.page("index.html", lines=lines, plots=plots(lines), verdicts=verdicts, about=about)
    outputs.show("index.html", page.encode())


def twins_in(entries: Sequence[Entry]) -> dict[str, dict[str, list[str]]]:
    """See `same_code.twins`. Each candidate is named by their `Entry.file`."""
    in_order = sorted(entries, key=lambda entry: entry.file)
    return same_code.twins({e.file: e.result.fingerprints for e in in_order if e.result})


def about(header: Header, rows: Sequence[Row], left: int) -> str:
    settings = header.settings
    count = sum(not row.awaited for row in rows)
    sentences = [f"{count - left} of {count} submissions."]
    if left:
        sentences.append("The last run stopped early, so the other rows may be out of date.")
    if missing := header.missing_shards():
        sentences.append(f"This is not the whole round. Missing shards: {', '.join(missing)}.")
    sentences.append(f"Stages: {', '.join(settings.stages)}.")
    if header.time_limit:
        sentences.append(f"Time limit: {show_duration(header.time_limit)}.")
    if settings.rules != STANDARD_RULES:
        sentences.append(f"Rules: {settings.rules}.")
    if header.rank_by != "time":
        sentences.append(f"Those who passed are ranked by {header.rank_by}, not by time.")
    if header.rank_by == "marks":
        sentences.append("Those without marks come after the others.")
    sentences.append(f"Seed {settings.seed}, sandbox: {settings.sandbox}.")
    if header.sandbox_problem:
        sentences.append(header.sandbox_problem)
    if settings.tests_only_in_python and not_measured(rows):
        sentences.append("When this round began, only the Python kit asked for tests.")
    for id in sorted(not_measured(rows)):
        sentences.append(
            f"The stage {id} is not measured in every language, so it counts for nobody."
        )
    return " ".join(sentences)


def row_of(entry: Entry, header: Header, same: Sequence[str]) -> Row:
    """`same` has the sentences on others with the same code."""
    result = entry.result
    if result is None:
        remarks = [entry.problem, *entry.remarks, earlier_result(entry)]
        row = Row(entry.candidate, entry.file, joined(remarks))
        if entry.problem in AWAITED:
            return replace(row, apart=True, rules=entry.rules, awaited=AWAITED[entry.problem])
        return row
    remarks = []
    differences = header.differences(result, entry)
    if differences:
        why = entry.problem or "Run batch on this round to grade it again."
        remarks.append(f"Not ranked: it was graded in another way ({differences}). {why}")
    late = entry.lateness(header.time_limit)
    limit = "" if late else on_the_limit(entry, header)
    remarks.append(limit)
    if result.settings.rules != header.settings.rules and not differences:
        remarks.append(f"This candidate's rules are {result.settings.rules}.")
    remarks += [late, result.remark, *same, *entry.remarks, earlier_result(entry)]
    return Row(
        entry.candidate,
        entry.file,
        joined(remarks),
        result.stages,
        (*result.flags, same_code.KIND) if same else result.flags,
        result.language,
        late=bool(late),
        apart=bool(differences),
        rules=result.settings.rules,
        timing=late or limit,
    )


def on_the_limit(entry: Entry, header: Header) -> str:
    is_timed = entry.candidate.took is not None or IN_TIME in entry.remarks
    if entry.limit_in(header.time_limit) and not is_timed:
        return NOT_TIMED
    if entry.limit and entry.limit != header.time_limit:
        return f"This candidate's time limit is {show_duration(entry.limit)}."
    if entry.limit == NO_LIMIT and header.time_limit:
        return "This candidate was invited with no time limit."
    return ""


def earlier_result(entry: Entry) -> str:
    """A sentence on the latest result that the reader may miss in this row."""
    for result in reversed(entry.results):
        if result.id != entry.current and not same_work(result, entry.result):
            points = sum(stage.points for stage in result.stages.values())
            most = sum(stage.max_points for stage in result.stages.values())
            place = f"record/{entry.file}"
            return f"An earlier result ({points}/{most}, from {result.source}) is in {place}."
    return ""


def same_work(old: Result, new: Result | None) -> bool:
    if new is None:
        return False
    if old.work:
        return old.work == new.work
    shared = old.stages.keys() & new.stages.keys()  # without a copy, only the points can tell
    return all(old.stages[id].points == new.stages[id].points for id in shared)


def joined(sentences: Sequence[str]) -> str:
    return " ".join(sentence for sentence in sentences if sentence)
