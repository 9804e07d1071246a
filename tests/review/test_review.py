"""The review of a round, through its addresses."""

import json
import re
import shutil
import socket
import subprocess

import pytest

from grader.review import table as review_table
from grader.source.history import read_history
from tests.helpers import SWAP, flat, repository, run, snapshot, solution, table, write
from tests.reviewing import SECRET, Reviewer, text_of

NASTY = "</textarea></pre><script>alert(1)</script>"
OWN = solution("part1", {"PRIORITY": "PLACES", "versus": "sign"})
SIGNED = '"""By Zofia Wójcik <zw@example.com>, see /home/zwojcik/kata."""\n'
WORK = {
    "zofia_kata/part1.py": SIGNED + solution("part1", SWAP).replace("versus", "wojcik_versus"),
    "zofia_kata/wojcik/zofia_helper.py": "ZOFIA_WOJCIK = 1  # as Quentin suggested",
    "zofia_kata/NOTES.md": f"Thanks, Zofia (zosia1990)\n{NASTY}",
    "quentin/part1.py": OWN,
    "yusuf/part1.py": "# copied from quentin\n" + OWN,
    "xiomara/xiomara.cpp": "int main() {}  // Xiomara",
    "umberto.py": "def hand_type(hand):\n    print('umberto')\n    raise KeyError(__file__)",
}
ROSTER = """name,email,source,sent,submitted
Zofia Wójcik,zw@example.com,{url},2026-03-04 09:00,2026-03-04 10:00
Quentin,,quentin,2026-03-04 09:00,2026-03-04 11:00
Yusuf,,yusuf,2026-03-04 09:00,2026-03-04 13:00
Xiomara,,xiomara,,
Umberto,,umberto.py,,
Valentina,,valentina.zip,,
"""
EVERYONE = ["Quentin", "Yusuf", "Zofia Wójcik", "Umberto", "Valentina", "Xiomara"]
ZOFIA = EVERYONE[2]
OPTIONS = ["--stage", "part1", "--sandbox", "off", "--time-limit", "3h"]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    top = write(tmp_path_factory.mktemp("hiring"), WORK)
    url = repository(top / "zofia_kata", {})
    author = ["-c", "user.name=Zosia", "-c", "user.email=zosia1990@example.com"]
    commit = ["commit", "-q", "--allow-empty", "-m", f"Zofia is done {NASTY}"]
    subprocess.run(["git", *author, *commit], cwd=top / "zofia_kata", check=True)
    write(top, {"roster.csv": ROSTER.format(url=url)})
    assert run("batch", top / "roster.csv", "--out", top / "round", *OPTIONS).exit_code == 0
    return top


@pytest.fixture
def folder(graded, tmp_path):
    return shutil.copytree(graded / "round", tmp_path / "round")


def row(folder, name):
    return next(row for row in table(folder) if row["name"] == name)


def test_the_table_is_sorted_filtered_and_split_into_pages(folder, monkeypatch):
    me = Reviewer(folder, "A")
    everyone = [name.replace("ó", "&#243;") for name in EVERYONE]
    assert me.listed() == everyone and "5 of 6 left for you" in me.table()
    assert me.listed(sort="name", reverse="yes") == sorted(everyone, reverse=True)
    assert me.listed(sort="time")[:3] == [everyone[2], "Quentin", "Yusuf"]
    assert me.listed(sort="part1", reverse="yes")[:3] == ["Valentina", "Xiomara", "Umberto"]
    assert me.listed(verdict="late") == me.listed(name=" yUs") == ["Yusuf"]
    assert me.listed(show="flagged") == ["Quentin", "Yusuf"]
    assert me.listed(language="go") == [] and len(me.listed(language="python")) == 4
    me.finish("Quentin")
    assert me.listed(show="finished") == ["Quentin"] and len(me.listed(show="left for me")) == 4
    for sort in review_table.ORDERS:
        assert sorted(me.listed(sort=sort)) == sorted(everyone)
    monkeypatch.setattr(review_table, "PER_PAGE", 4)
    assert me.listed(page=2) == me.listed(page=99) == everyone[4:]
    assert me.listed(page="x") == everyone[:4] and "Page 1 of 2" in me.table()


def test_next_and_previous_follow_the_table(folder):
    me = Reviewer(folder, "A")
    me.finish("Yusuf")
    links = re.findall(
        r'href="([^"]*)" aria-keyshortcuts="[pn]"', me.html("Yusuf", show="left for me")
    )
    assert links == [f"{me.address(name)}?show=left+for+me" for name in ("Quentin", ZOFIA)]


def test_a_page_has_the_findings_the_source_and_the_commits_as_text(folder):
    me = Reviewer(folder, "A")
    me.save(ZOFIA, notes=f"\n\t{NASTY}\xa0")
    page = me.page(ZOFIA)
    for phrase in ["full house and four of a kind are swapped", "def wojcik_versus", "UTC, Zosia"]:
        assert phrase in page
    assert page.count(NASTY) == 3 and "<script>" not in me.html(ZOFIA)
    assert 'rows="6">\n\n\t&lt;/textarea' in me.html(ZOFIA) and "&#160;<" in me.html(ZOFIA)
    assert "int main" in me.page("Xiomara") and "no work that can be graded" in me.page("Xiomara")
    assert "no copy of this work" in me.page("Valentina")


def test_a_blind_review_sends_no_name_path_or_address(folder, graded):
    Reviewer(folder, "B").finish(ZOFIA, notes="Zofia did well")
    me = Reviewer(folder, "A", blind=True)
    me.finish(ZOFIA)
    pages = [me.table(), *map(me.html, EVERYONE)]
    sent = " ".join([*pages, *map(text_of, pages)]).lower()
    secrets = "zofia wojcik jcik zosia quentin yusuf xiomara umberto valentina example.com /home/"
    assert [word for word in [*secrets.split(), str(graded), "record/"] if word in sent] == []
    for phrase in ["[hidden] did well", "[hidden] is done", "UTC, author 2", "def [hidden]_versus"]:
        assert phrase in me.page(ZOFIA)
    aliases = me.listed()
    assert f"part1.py is the same as that of {aliases[0]}" in me.page("Yusuf")
    assert "the limit is 3h00m" in me.page("Yusuf") and me.listed(name="Yusuf") == []
    assert aliases[-2:] == sorted(aliases[-2:]) and len(set(aliases)) == 6
    assert Reviewer(folder, "C", blind=True).listed() == aliases
    next(folder.glob("record/yusuf/2*.json")).write_text("{")
    assert "yusuf" not in me.client.get(me.address("Yusuf")).text and "yusuf" in me.told[-1]


def test_the_others_marks_come_after_mine_and_reach_the_static_files(folder):
    first, second = Reviewer(folder, "=A"), Reviewer(folder, "B")
    first.finish(ZOFIA, (4, 4, 3, 3, 0, 1), notes=f"Tidy {NASTY}", decide="advance")
    second.save(ZOFIA, scores={"reuse": 2}, notes="Not sure yet")
    assert "Tidy" not in second.page(ZOFIA) and "advance" not in second.table()
    first.publish()
    assert "Not sure" not in first.page(ZOFIA) + (folder / "zofia-wójcik.html").read_text()
    second.finish(ZOFIA, (3, 2, 3, 3, 4, 1), "no")
    assert "Tidy" in second.page(ZOFIA) and second.page(ZOFIA).count("disagree") == 2
    assert len(second.listed(show="disagreements")) == 1
    assert list(row(folder, ZOFIA).items())[-5:-1] == [
        ("marks", "'=A: 4 4 3 3 - 1, B: 3 2 3 3 4 1"),
        ("mean_mark", "2.8"),
        ("recommendations", "'=A: yes, B: no"),
        ("decision", "advance"),
    ]
    for decision in ("hold", ""):
        second.finish(ZOFIA, decide=decision)
        assert row(folder, ZOFIA)["decision"] == decision
    scorecard, index = ((folder / n).read_text() for n in ("zofia-wójcik.html", "index.html"))
    assert f"Tidy {NASTY}" in text_of(scorecard) and "=A: yes, B: yes" in index
    assert "<script" not in scorecard + index and not (folder / "kept").exists()
    assert sorted(snapshot(folder / "reviews")) == ["a.json", "b.json"]


def test_a_regrade_keeps_the_marks_and_says_if_the_code_changed(folder, tmp_path):
    def hand_in(place, code):
        write(tmp_path, {"r.csv": f"name,source\nQuentin,{place}", f"{place}/part1.py": code})
        assert run("batch", tmp_path / "r.csv", "--out", folder, *OPTIONS).exit_code == 0

    me = Reviewer(folder, "A")
    me.finish("Quentin", notes="Good")
    hand_in("renamed", OWN)
    assert row(folder, "Quentin")["recommendations"] == "A: yes"
    hand_in("renamed", OWN + "EXTRA = 1")
    assert row(folder, "Quentin")["recommendations"] == "A: yes (the work has changed since)"
    assert "have changed since you marked" in me.page("Quentin") and "Good" in me.page("Quentin")
    assert "Quentin" in me.listed(show="left for me")
    shutil.rmtree(tmp_path / "renamed")
    run("batch", tmp_path / "r.csv", "--out", folder, *OPTIONS)
    assert "has changed since" in row(folder, "Quentin")["recommendations"]
    assert "EXTRA = 1" in me.page("Quentin") and "the last version that" in me.page("Quentin")
    me.finish("Quentin")
    assert "changed since" not in me.page("Quentin")


def test_a_merge_takes_the_marks_along(folder, tmp_path):
    Reviewer(folder, "A").finish("Yusuf", decide="hold")
    merged = tmp_path / "merged"
    run("merge", folder, "--out", merged)
    assert row(merged, "Yusuf")["decision"] == "hold"
    assert "UTC, Zosia" in Reviewer(merged, "A").page(ZOFIA)
    Reviewer(merged, "A").finish("Yusuf", decide="reject")
    assert "differently" not in flat(run("merge", folder, "--out", merged).output)
    assert row(merged, "Yusuf")["decision"] == "reject"


def test_a_page_never_replaces_marks_that_it_has_not_seen(folder):
    me = Reviewer(folder, "A")
    one, other = me.state_of("Yusuf"), me.state_of("Yusuf")
    assert [me.save("Yusuf", **one, notes=text).status_code for text in "12"] == [200, 200]
    reply = me.save("Yusuf", **other, notes="3")
    assert (reply.status_code, reply.json["other"]["notes"]) == (409, "2")
    assert me.save("Yusuf", **other | {"seen": reply.json["other"]["page"]}).status_code == 200


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        ({"scores": {"reuse": 5}}, "not marks"),
        ({"work": "../x"}, "not marks"),
        ({"notes": "x" * 20_001}, "the limit is 20,000"),
        ({"finish": True, "recommendation": "yes"}, "answer every line"),
        ({"decide": "hold"}, "Finish your own marks"),
    ],
)
def test_bad_marks_are_refused(sent, said, folder):
    me = Reviewer(folder, "A")
    reply = me.save("Yusuf", **sent)
    assert (reply.status_code, said in reply.json["message"]) == (400, True)
    assert json.loads((folder / "reviews/a.json").read_text())["marks"] == {}


@pytest.mark.parametrize("name", ["", "..", "a\0", "a" * 41])
def test_a_reviewer_needs_a_name(name, folder):
    assert Reviewer(folder, name).joined.status_code == 400 and not (folder / "reviews").exists()


def test_a_file_of_marks_that_cannot_be_used_is_named_and_left_alone(folder):
    Reviewer(folder, "A").finish("Yusuf")
    copy = (folder / "reviews/a.json").read_bytes()
    before = snapshot(write(folder / "reviews", {"b.json": "<<<<<<<", "a (copy).json": copy}))
    assert Reviewer(folder, "B").joined.status_code == 500
    me = Reviewer(folder, "a")
    me.publish()
    for said in (me.table(), " ".join(me.told), (folder / "index.html").read_text()):
        assert "reviews/b.json are not used: it is damaged" in said and "belong in a.json" in said
    assert snapshot(folder / "reviews") == before
    assert row(folder, "Yusuf")["recommendations"] == "A: yes"


def test_only_this_page_with_the_secret_gets_in(folder):
    me = Reviewer(folder, "A")
    page, before = me.address("Yusuf"), snapshot(folder)
    marks = {"scores": {}, "notes": "x", "recommendation": ""} | me.state_of("Yusuf")
    for address, headers in [
        ("/", {}),
        ("/é", {}),
        (page.replace(SECRET, "guess"), {}),
        ("/static/review.js", {}),
        (page, {"Host": "elsewhere.example"}),
        (page, {"Origin": "http://localhost:8001"}),
        (page, {"Origin": "null"}),
    ]:
        for method in ("GET", "POST"):
            reply = me.client.open(address, method=method, headers=headers, json=marks)
            assert reply.status_code == 403 and SECRET not in reply.text
    assert me.client.post(page, data=json.dumps(marks)).status_code == 415
    assert me.client.post(page, json={"notes": "x" * 10**6}).status_code == 413
    for address in (f"{me.home}0", f"/{SECRET}/as/nobody/", f"/{SECRET}/static/../pages.py"):
        assert me.client.get(address).status_code == 404
    reply = me.client.get(page)
    assert "frame-ancestors 'none'" in reply.headers["Content-Security-Policy"]
    assert "Set-Cookie" not in reply.headers and snapshot(folder) == before
    assert "prefers-color-scheme: dark" in me.client.get(f"/{SECRET}/code.css").text
    assert me.home in me.client.get(f"/{SECRET}/").text


def test_the_command_names_what_is_wrong(folder, tmp_path):
    assert "is not a round" in run("review", tmp_path).stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("review", folder, "--port", taken.getsockname()[1])
    assert (result.exit_code, "Cannot use port" in result.stderr) == (2, True)


def test_the_history_of_a_folder_is_read_without_its_settings(graded, tmp_path):
    work = shutil.copytree(graded / "zofia_kata", tmp_path / "work")
    subprocess.run(["git", "gc", "-q"], cwd=work, check=True)
    write(work, {".git/config": "[ git would stop at this"})
    assert [commit.author for commit in read_history(str(work))] == ["Zosia", "test"]
    write(work, {".git/HEAD": "--output=x"})
    assert read_history(str(work)) == read_history((tmp_path / "none").as_uri()) == []


def test_the_feedback_is_safe_to_send(graded):
    pages = {name: data.decode() for name, data in snapshot(graded / "round/feedback").items()}
    assert sorted(pages) == ["quentin.html", "umberto.html", "yusuf.html", "zofia-wójcik.html"]
    zofia = text_of(pages["zofia-wójcik.html"].partition("<body>")[2])
    for phrase in [
        "four of a kind are swapped",
        "compare('22223', '22233')",
        "These checks passed",
    ]:
        assert phrase in zofia
    assert "Part 1: hand types" in pages["yusuf.html"] and "every stage" in pages["yusuf.html"]
    assert "Well done" not in pages["yusuf.html"]  # it came late
    assert "KeyError" in pages["umberto.html"]
    for name, page in pages.items():
        others = [other for other in EVERYONE if not name.startswith(other[:5].lower())]
        never = ["handkata", "Rank", "ubric", "lag", "uestion", "same code", "limit", "<script"]
        body = page.partition("<body>")[2]
        assert [word for word in [*never, *others, str(graded)] if word in body] == []
