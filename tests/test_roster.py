"""Rosters as spreadsheets save them, and the ranking."""

from datetime import datetime, timedelta

import pytest

from grader.common.errors import UserError
from grader.rounds.candidate import Candidate
from grader.rounds.roster import from_roster
from grader.rounds.round import file_names
from grader.rounds.times import read_duration, show_duration

from .helpers import write

HEAD = "name,source,sent,submitted\n"
CLEAN = HEAD + "Zoë,z.zip,2026-03-04 14:30,2026-03-14 09:05\n"
SENT, SUBMITTED = datetime(2026, 3, 4, 14, 30), datetime(2026, 3, 14, 9, 5)


def read(tmp_path, data):
    return from_roster(write(tmp_path, {"roster.csv": data}) / "roster.csv")


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")),
        *(CLEAN.replace(",", gap) for gap in (";", "\t", ", ")),
        "sep=;\r\nRound 1\r\n\r\n" + CLEAN.replace(",", ";").replace("\n", ";\r\n") + ";;;\r\n",
        'Notes,Time submitted,Sent at,SOURCE, Name \n"a, b\nc",'
        "2026-03-14T09:05:00,2026/03/04 14:30,z.zip,Zoë",
        CLEAN.replace("ë", "e\u0308\xa0"),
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
    rows = "a,git@example.com:a.git,2026-03-04T14:30+02:00,2026-03-04 13:30 UTC\nb\n"
    first, second = read(tmp_path, HEAD + rows)
    assert (first.source, first.took, second) == (
        "git@example.com:a.git",
        timedelta(hours=1),
        Candidate("b", ""),
    )


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (HEAD + "a,a,03/04/2026 10:00,", "line 2: '03/04/2026 10:00' is ambiguous"),
        (HEAD + "a,a,13/04/2026,04/14/2026\nb,b,03/04/2026,", "line 3.*ambiguous"),
        *((HEAD + f"a,a,{text},", "not a date") for text in ("soon", "today", "14:30", "46085.5")),
        (HEAD + "a,a,2026-03-04 10:00Z,2026-03-04 11:00", "time zone"),
        (HEAD + "a,a,2026-03-05,2026-03-04", "before it was sent"),
        (HEAD + ",a,,", "name is missing"),
        ("name,source\nDoe, J,a.zip", "do not fit the header"),
        ('name,source\n"a,a.zip\nb,b.zip', "close every quote"),
        ("name,source,name\na,b,c", "two columns called name"),
        ("a,a.zip", "no header row"),
        pytest.param("name,source\n" + "a" * 200_000, "line 2", id="huge cell"),
    ],
)
def test_a_bad_roster_names_the_line_and_the_cause(data, said, tmp_path):
    with pytest.raises(UserError, match=said):
        read(tmp_path, data)


def test_durations():
    shown = [
        show_duration(read_duration(text))
        for text in ("3h", "90m", "1.5 hours", "1H 30min", "2d", "61s")
    ]
    assert shown == ["3h00m", "1h30m", "1h30m", "1h30m", "48h00m", "0h01m01s"]
    for text in ("3", "0h", "-1h", "1:30", "yesterday", "3 cats", ""):
        with pytest.raises(ValueError, match="not a duration"):
            read_duration(text)


def test_file_names_are_safe_and_different():
    names = ["A b", "a B", "../..", "index", "Zoë"]
    found = [file for _, file in file_names([Candidate(name, "") for name in names])]
    assert found == ["a-b", "a-b-2", "candidate", "index-2", "zoë"]
