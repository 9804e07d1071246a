"""Make a record for a round folder of release 1.0.0, which has only tables and reports."""

import csv
import html
import io
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from urllib.parse import unquote

from ..record.entry import Entry, Header, Result, StageResult
from ..record.folder import SUFFIXES, Record, Tell
from ..record.names import free_name
from ..record.settings import Settings
from ..standings.outputs import Outputs
from ..standings.ranking import COLUMNS

START = datetime(2000, 1, 1)  # the tables hold the time taken, but not the dates
RECOVERED = "This row comes from a report that the tables had lost, so its time may be missing."
INDEX_ROW = re.compile(
    r'<th scope="row">(?:<a href="(?P<scorecard>[^"]*)">)?(?P<name>[^<]*).*?'
    r'data-label="Time">(?P<time>[^<]*)</td>\s*<td>(?:<strong>.*?</strong> )?(?P<remark>[^<]*)',
    re.DOTALL,
)
Cells = dict[str, str]


def is_released_round(out: Path) -> bool:
    return not Record(out).exists() and bool(table_rows(out))


def adopt(record: Record, outputs: Outputs, tell: Tell) -> Header | None:
    """Gives the header that the round had, if it has a result."""
    reports = dict(read_reports(record.out))
    entries: list[Entry] = []
    for cells in table_rows(record.out):
        file = cells["scorecard"].removesuffix(".html")
        entry = Entry("", cells["name"], cells["source"], problem=cells["remark"])
        entry = timed(entry, cells["time"])
        if file in reports:
            entry = replace(entry, file=file).graded(reports.pop(file))
        elif file:
            entry = entry.not_graded(f"The report {file}.json or its scorecard cannot be read.")
        entries.append(entry)
    for file, result in reports.items():  # a later run dropped their rows, or could not grade them
        name = result.heading[0]
        same = [entry for entry in entries if entry.name == name and not entry.file]
        if same:
            entries[entries.index(same[0])] = replace(same[0], file=file, results=(result,))
        else:
            entry = Entry(file, name, remarks=(RECOVERED,)).graded(result)
            entries.append(timed(entry, result.heading[1]))
    save(record, outputs, entries)
    tell(
        f"{record.out} had tables but no record. Its rows stay, and its reports are kept in "
        f"{record.folder}. Tables hold no dates: list the roster again to rank by them."
    )
    limit = re.search(r"Time limit: (\w+)\.", text_of(record.out / "index.html"))
    for entry in entries:
        if entry.result:
            return Header(entry.result.settings, duration(limit[1]) if limit else None)
    return None


def timed(entry: Entry, text: str) -> Entry:
    took = duration(text)
    return entry if took is None else replace(entry, sent=START, submitted=START + took)


def save(record: Record, outputs: Outputs, entries: list[Entry]) -> None:
    files, names = {entry.file for entry in entries}, set()
    for entry in entries:
        entry = replace(entry, file=entry.file or free_name(entry.name, files))
        files.add(entry.file)
        if entry.name in names:
            entry = replace(entry, id=f"{entry.name} ({entry.file})")
        names.add(entry.name)
        if entry.result:
            entry = replace(entry, source=entry.result.source)
        for result in entry.results:
            for suffix in SUFFIXES:
                data = (record.out / f"{entry.file}{suffix}").read_bytes()
                record.write(record.result_file(entry, result.id, suffix), data)
                outputs.claim(data)
        record.save(entry)


def table_rows(out: Path) -> list[Cells]:
    """The page comes first: people sort, cut and edit the spreadsheet."""
    from_csv = csv_rows(text_of(out / "results.csv"))
    page = text_of(out / "index.html")
    if "<h1>Hiring round</h1>" not in page:
        return from_csv
    sources = {(cells["name"], cells["remark"]): cells["source"] for cells in from_csv}
    rows = []
    for match in INDEX_ROW.finditer(page):
        cells = {key: html.unescape(text).strip() for key, text in match.groupdict("").items()}
        source = sources.get((cells["name"], cells["remark"]), "")
        rows.append(cells | {"scorecard": unquote(cells["scorecard"]), "source": source})
    return rows


def csv_rows(text: str) -> list[Cells]:
    reader = csv.DictReader(io.StringIO(text), restval="")
    wanted = (*COLUMNS, "source", "scorecard")
    try:
        if not set(wanted) <= set(reader.fieldnames or ()):
            return []
        return [{column: unquoted(row[column]) for column in wanted} for row in reader]
    except csv.Error:
        return []


def unquoted(cell: str) -> str:
    """Undo the mark that keeps a cell from being a formula."""
    return re.sub(r"""(^|;)'(?=[ "]*[=+@-])""", r"\1", cell)


def read_reports(out: Path) -> Iterator[tuple[str, Result]]:
    for path in sorted(out.glob("*.json")):
        scorecard = text_of(path.with_suffix(".html"))
        name = re.search(r"<title>([^<]*): scorecard</title>", scorecard)
        if name and re.fullmatch(r"[\w-]+", path.stem):
            late = re.search(r"Handed in after \w+; the limit is \w+\.", scorecard)
            try:
                yield path.stem, result_of(path, (html.unescape(name[1]), late[0] if late else ""))
            except (ValueError, LookupError, TypeError):
                continue  # not a report: its row says so, and the file is left to its owner


def result_of(path: Path, heading: tuple[str, str]) -> Result:
    report, stages = json.loads(text_of(path)), {}
    for stage in report["stages"]:
        problem = ""
        if stage["status"] not in ("passed", "not_measured"):
            problem = f"{stage['diagnosis'] or stage['status'].replace('_', ' ')}."
        points = stage["points"], stage["max_points"]
        stages[stage["id"]] = StageResult(stage["status"], *points, problem)
    options = report["seed"], report["exhaustive"], report["time_scale"], report["sandbox"]
    settings = Settings(tuple(stages), *options, grader="unknown")
    flags = tuple(dict.fromkeys(flag["kind"] for flag in report["flags"]))
    language = report.get("language", "python")
    return Result("original", settings, report["source"], "", heading, stages, flags, language)


def duration(text: str) -> timedelta | None:
    """The first one in the text."""
    found = re.search(r"(\d+)h(\d+)m(?:(\d+)s)?", text)
    if not found:
        return None
    hours, minutes, seconds = map(int, found.groups("0"))
    return timedelta(hours=hours, minutes=minutes, seconds=seconds)


def text_of(path: Path) -> str:
    return path.read_bytes().decode("utf-8-sig", "replace") if path.is_file() else ""
