"""Rosters as spreadsheets save them, and the ranking."""

from datetime import datetime, timedelta

import openpyxl
import pytest

from grader.common.errors import UserError
from grader.rounds.candidates.candidate import Candidate
from grader.rounds.candidates.listing import read_listing
from grader.rounds.candidates.times import read_duration, show_duration
from grader.rounds.record.names import free_name
from tests.helpers import write, zipped

HEAD = "name,source,sent,submitted\n"
CLEAN = HEAD + "Zoë,z.zip,2026-03-04 14:30,2026-03-14 09:05\n"
SENT, SUBMITTED = datetime(2026, 3, 4, 14, 30), datetime(2026, 3, 14, 9, 5)


def listing(tmp_path, data, columns=(), limit=None):
    path = write(tmp_path, {"roster.csv": data}) / "roster.csv"
    return read_listing(path, tmp_path / "out", dict(columns), limit)


def read(tmp_path, data):
    return listing(tmp_path, data).candidates


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")),
        *(CLEAN.replace(",", gap) for gap in (";", "\t", ", ")),
        "sep=;\r\nRound 1\r\n\r\n" + CLEAN.replace(",", ";").replace("\n", ";\r\n") + ";;;\r\n",
        'Notes,Time submitted,Sent at,SOURCE, Name \n"a, b\nc",'
        "2026-03-14T09:05:00,2026/03/04 14:30,z.zip,Zoë",
        CLEAN.replace("ë", "e\u0308\xa0"),
        CLEAN.replace(HEAD, "Candidate Name,Submission,Invited on,Submission Date\n"),
        CLEAN.replace(HEAD, "What is your name?,Link to your GitHub repo,startedAt,Timestamp\n"),
        "Candidate,Upload\n" + CLEAN,
        "Name,File,Date sent,Time sent,Submission date,Submission time\n"
        "Zoë,z.zip,2026-03-04,14:30,2026-03-14,09:05",
        HEAD + "Zoë,z.zip,20260304T143000,14-Mar-26 9:05",
        HEAD + 'Zoë,z.zip,"Wed, 04/03/2026 14:30","Sat, 14/03/2026 09:05"',
        HEAD + "Zoë,z.zip,04/03/2026 14:30,14/03/2026 09:05",
        HEAD + "Zoë,z.zip,3/4/26 2:30 PM,3/14/26 9:05:00 AM",
        HEAD + 'Zoë,z.zip,04.03.2026 14:30,"Mar 14, 2026 09:05"',
    ],
)
def test_every_way_to_save_it_reads_alike(data, tmp_path):
    assert read(tmp_path, data) == [Candidate("Zoë", str(tmp_path / "z.zip"), SENT, SUBMITTED)]


def test_time_zones_and_missing_cells(tmp_path):
    rows = "a,git@example.com:a.git,2026-03-04T14:30+02:00,2026-03-04 13:30 UTC\nb\nc,-,-,N/A"
    first, *others = read(tmp_path, HEAD + rows)
    assert (first.source, first.took) == ("git@example.com:a.git", timedelta(hours=1))
    assert others == [Candidate("b", ""), Candidate("c", "")]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2026/03/04 1:20:00 PM GMT+5:30", "13:20:00+05:30"),
        ("2026/03/04 1:20:00 PM EST", "13:20:00-05:00"),
        ("2026-03-04 13:20:00 +0530 IST", "13:20:00+05:30"),
        ("2026/03/04 1:20:00 PM IST", "13:20:00"),
        ('"Wednesday, 4 March 2026, 1:15 PM"', "13:15:00"),
    ],
)
def test_times_as_they_are_exported(text, meant, tmp_path):
    (found,) = read(tmp_path, f"{HEAD}a,a,,{text}")
    assert (str(found.submitted), found.remarks) == (f"2026-03-04 {meant}", ())


@pytest.mark.parametrize(
    ("data", "hours"),
    [
        (HEAD + "a,a,2026-03-04 10:00 IST,2026-03-04 12:00 IST\nb,b,,2026-03-04 10:00Z", 2),
        (HEAD + "a,a,2026-03-08 01:00 CST,2026-03-08 04:00 CDT", 2),
        ("name,source,Sent (UTC),Submitted (EST)\na,a,2026-03-04 10:00,2026-03-04 10:00", 5),
        (HEAD + "a,a,04/03/2026 10:00,03/04/2026 11:00\nb,b,14/03/2026,03/15/2026", 1),
    ],
)
def test_the_time_taken(data, hours, tmp_path):
    assert read(tmp_path, data)[0].took == timedelta(hours=hours)


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("a,a,,03/04/2026 10:00", "'03/04/2026 10:00' is ambiguous"),
        ("a,a,,03/04/2026\nb,b,13/04/2026,\nc,c,04/14/2026,", "ambiguous"),
        *(
            (f"a,a,,{text}", "not a date")
            for text in ("soon", "today", "14:30", "46085.5", "2026-13-04", "1" * 200)
        ),
        ("a,a,2026-03-04 10:00Z,2026-03-04 11:00", "no time zone"),
        ("a,a,,2026-03-04 11:00\nb,b,,2026-03-04 10:00Z", "other rows have one"),
        ("a,a,2026-03-04 01:00Z,2026-03-04 11:00 IST", "IST is ambiguous"),
        ("a,a,2026-03-05,2026-03-04", "before it was sent"),
        (",a,,", "name is missing"),
    ],
)
def test_a_bad_cell_is_a_remark_and_stops_nothing(row, said, tmp_path):
    data = f"{HEAD}{row}\nz,z,2026-03-04 10:00,2026-03-04 11:00"
    (first, *_, last), notes = listing(tmp_path, data)
    assert said in first.remarks[0] and said in notes[-1] and first.submitted is None
    assert (last.took, last.remarks) == (timedelta(hours=1), ())


def test_sources(tmp_path):
    write(tmp_path, {"in/a.py": ""})
    rows = "a,~nobody-here/kata\nb,in\\a.py\nc,github.com/c/kata\nd,host:kata"
    first, *others = read(tmp_path, HEAD + rows)
    wanted = [str(tmp_path / "in/a.py"), "https://github.com/c/kata", "host:kata"]
    assert [other.source for other in others] == wanted
    with pytest.raises(UserError, match=r"There is no .*~nobody-here"):
        first.open()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("name,source\nDoe, J,a.zip", "line 2: the cells do not fit the header"),
        ('name,source\n"a,a.zip\nb,b.zip', "close every quote"),
        ('name,source,notes\na,a.zip,"good\nb,b.zip,', "line 2.*close every quote"),
        ("name,source,name\na,b,c", "two columns called name"),
        ("a,a.zip", "no header row.*Line 1 has: 'a', 'a.zip'.*--column"),
        ("\n", "is empty"),
        pytest.param("name,source\n" + "a" * 200_000, "line 2", id="huge cell"),
    ],
)
def test_a_bad_roster_names_the_line_and_the_cause(data, said, tmp_path):
    with pytest.raises(UserError, match=said):
        read(tmp_path, data)


def test_the_notes_say_which_columns_are_used(tmp_path):
    data = "Timestamp,Wer?,Source,Submission\n2026-03-04 14:30,a,referral,a.zip"
    found, notes = listing(tmp_path, data, {"name": "wer?", "source": "Submission"})
    assert found == [Candidate("a", str(tmp_path / "a.zip"), None, SENT)]
    assert notes == [
        "Columns used: name = 'Wer?', source = 'Submission', submitted = 'Timestamp'.",
        "Columns not used: 'Source'. --column FIELD=HEADING uses one.",
    ]


@pytest.mark.parametrize(
    ("columns", "said"), [({"sent": "When"}, "no column 'When'"), ({"age": "name"}, "no field")]
)
def test_a_wrong_column_option(columns, said, tmp_path):
    with pytest.raises(UserError, match=said):
        listing(tmp_path, CLEAN, columns)


def test_classroom(tmp_path):
    data = (
        "assignment_name,assignment_url,starter_code_url,github_username,roster_identifier,"
        "student_repository_name,student_repository_url,submission_timestamp\n"
        "k,x,y,alpha,,k-alpha,a.zip,2026-03-04 11:20:00 UTC\nk,x,y,beta,B Two,k-beta,b.zip,"
    )
    first, second = read(tmp_path, data)
    assert (first.name, first.source, first.submitted.hour) == (
        "alpha",
        str(tmp_path / "a.zip"),
        11,
    )
    assert (second.name, second.submitted) == ("B Two", None)


def test_headings_that_only_look_like_times(tmp_path):
    data = "Name,Link,Start time,Completion time,Start date,Sent to\na,a,x,2026-03-04 14:30,x,x"
    assert read(tmp_path, data) == [Candidate("a", str(tmp_path / "a"), None, SENT)]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["About this round"])
    sheet = book.create_sheet("People")
    sheet.append(["Round 1"])
    sheet.append(["Name", "File", "Date sent", "Time sent", "Submitted", "Limit", "ID"])
    limit, almost = timedelta(hours=26), SUBMITTED - timedelta(milliseconds=2)
    sheet.append(["Zoë", "z.zip", SENT.date(), SENT.time(), almost, limit, 7, "a note"])
    book.save(tmp_path / "roster.xlsx")
    found, notes = read_listing(tmp_path / "roster.xlsx", tmp_path / "out", {}, None)
    assert found == [Candidate("Zoë", str(tmp_path / "z.zip"), SENT, SUBMITTED, "7", limit)]
    assert notes[0] == "Only the sheet 'People' is read."


@pytest.mark.parametrize(("size", "said"), [(1, "Excel workbook"), (21 * 10**6, "than 20 MB")])
def test_a_bad_workbook(size, said, tmp_path):
    with pytest.raises(UserError, match=said):
        read_listing(zipped(tmp_path / "a.xlsx", {"a": bytes(size)}), tmp_path, {}, None)


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("limit", "4h30m"),
        ("Time limit", "4:30"),
        ("Limit (hours)", "4,5"),
        ("limit_minutes", "270"),
    ],
)
def test_a_limit_of_their_own(heading, text, tmp_path):
    first, second = read(tmp_path, f"name;source;{heading}\na;a;{text}\nb;b;")
    assert (first.limit, second.limit) == (timedelta(hours=4.5), None)


@pytest.mark.parametrize("text", ["4", "long", "9" * 30 + "h"])
def test_a_bad_limit_is_a_remark(text, tmp_path):
    (found,) = read(tmp_path, f"name,source,limit\na,a,{text}")
    assert found.limit is None and "is not a duration" in found.remarks[0]


@pytest.mark.parametrize(
    ("attempts", "hours", "line", "why"),
    [
        (["11:00,", "13:00,", "10:00,"], 3, 2, "the last one within the limit."),
        (["11:00,", "13:00,", "10:00,"], None, 3, "the last one."),
        (["11:00,5h", "13:00,"], 3, 3, "the last one within the limit."),
        (["14:00,", "13:00,"], 3, 2, "the last one."),
        (["99:00,", "13:00,"], 3, 2, "the last line that is not known to be late."),
        (["99:00,", "13:00,"], None, 3, "the last line."),
    ],
)
def test_a_resubmission_is_one_row(attempts, hours, line, why, tmp_path):
    data = "name,source,sent,submitted,limit\n"
    for number, cells in enumerate(attempts, 2):
        data += f"a,{number},{'2026-03-04 09:00' if number == 2 else ''},2026-03-04 {cells}\n"
    (found,), _ = listing(tmp_path, data, limit=hours and timedelta(hours=hours))
    assert found.source == str(tmp_path / str(line))
    assert f"Line {line} counts: {why}" in " ".join(found.remarks)


def test_a_later_row_without_work_does_not_count(tmp_path):
    (found,) = read(tmp_path, "name,source\na,a.zip\na,")
    assert found.source.endswith("a.zip") and "with a source" in found.remarks[0]


@pytest.mark.parametrize(
    ("rows", "keys"),
    [
        ("A,,1\nA,,2.0", ["A (1)", "A (2)"]),
        ("A,,\na,,", ["A", "a"]),
        ("A,x@example.com,\nA,y@example.com,", ["x@example.com", "y@example.com"]),
        ("A,x@example.com,1\na B,X@example.com,2", ["x@example.com"]),
        ("A,x@example.com,\nB,x@example.com,", ["x@example.com", "x@example.com B"]),
    ],
)
def test_who_is_one_person(rows, keys, tmp_path):
    assert [found.key for found in read(tmp_path, f"name,E-mail,id,source\n{rows}")] == keys


def test_a_last_name_tells_people_apart(tmp_path):
    found = read(tmp_path, "Name,Surname,Link\nA,B\nA,C\nA D,D")
    assert [one.name for one in found] == ["A B", "A C", "A D"]


def test_durations():
    shown = [
        show_duration(read_duration(text))
        for text in ("3h", "90m", "1.5 hours", "1H 30min", "2d", "61s")
    ]
    assert shown == ["3h00m", "1h30m", "1h30m", "1h30m", "48h00m", "0h01m01s"]
    for text in (
        "3",
        "0h",
        "-1h",
        "2-3 hours",
        "1,440 min",
        "1 440 min",
        "2d 3",
        "11/2h",
        "yesterday",
        "3 cats",
        "",
    ):
        with pytest.raises(ValueError, match="not a duration"):
            read_duration(text)


def test_file_names_are_safe_and_different():
    names = ["A b", "a B", "../..", "index", "Zoë"]
    found = []
    for name in names:
        found.append(free_name(name, set(found)))
    assert found == ["a-b", "a-b-2", "candidate", "index-2", "zoë"]
