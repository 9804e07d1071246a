"""Reading a candidate's code and notes on their page."""

import re
import shutil

import pytest

from grader.kata.rulebook import rulebook_for
from grader.kata.rules import STANDARD
from grader.kata.stages import CODING
from grader.languages.registry import LANGUAGES, open_submission
from grader.model.report import Example
from grader.render.outline import Outline
from grader.review import listing
from grader.review.files import file_key
from tests.browsing import DESK, PHONE, barriers, fits, serving
from tests.helpers import CHECKOUT, SWAP, part, run, solution, write
from tests.reviewing import Reviewer, text_of

CRASH = "\n\n# Zofia\fwrote this\ndef best_and_worst(hand):\n\treturn {}[hand]\n"
NOTES = "# Mine\n\n#### By Zof&#105;a\n\nZofia: **done**\n\n![x](http://127.0.0.1:9/x.png)"
WORK = {
    "part1.py": solution("part1", SWAP),
    "part2.py": CRASH,
    "followup_jokers.py": part("followup_jokers.py"),
    "a_zofia_example.py": (CHECKOUT / "grader/review/listing.py").read_text(encoding="utf-8"),
    "test_example_part1.py": part("test_example_part1.py").replace("assert", "#", 1),
    "test_mine.py": "def test_nothing():\n    pass\n",
    "readme.md": NOTES,
}


def grade(top, *stages):
    options = [word for stage in stages for word in ("--stage", stage)]
    result = run("batch", top / "in", "--out", top / "round", "--sandbox", "off", *options)
    assert result.exit_code == 0, result.output


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    top = tmp_path_factory.mktemp("reading")
    write(top / "in/Zofia", WORK)
    grade(top, "part1", "part2")
    return top


@pytest.fixture
def top(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "copy")


def lines_of(page, path):
    found = re.findall(rf'id="{file_key(path)}-(\d+)".*?<code>(.*?)</code>', page)
    return {int(number): text_of(text) for number, text in found}


def test_graded_stages_and_their_tests_come_first_and_the_kits_files_are_folded(top):
    page = Reviewer(top / "round", "A").html("Zofia")
    opened = ["part1.py", "part2.py", "test_mine.py", "a_zofia_example.py"]
    assert re.findall(r'<details data-file="([\w-]+)" id="\1"( open)?', page) == [
        *((file_key(path), " open") for path in opened),
        *((file_key(path), "") for path in ("followup_jokers.py", "test_example_part1.py")),
    ]


@pytest.mark.parametrize("blind", [False, True])
def test_findings_link_to_the_function_or_the_line(top, blind):
    me = Reviewer(top / "round", "A", blind)
    page = me.html("Zofia")
    wrong, crash, *_ = re.findall(r'</h3>\n<p><a href="#file-\w+-(\d+)"', page)
    assert lines_of(page, "part1.py")[int(wrong)].startswith("def compare(")
    assert (crash, lines_of(page, "part2.py")[5]) == ("5", "return {}[hand]")
    assert f'<dd><a href="#{file_key("part2.py")}-5">' in page
    assert ("zofia" in (page + text_of(page)).lower()) != blind
    assert "<h3>Mine</h3>\n<h4>By " in page and ": <strong>done</strong>" in page
    assert "in NOTES.md or a README: 4" in page


@pytest.mark.parametrize("language", ["python", "java", "typescript", "go"])
def test_each_function_of_a_model_answer_is_found(language):
    folder = CHECKOUT / "solutions" / ("" if language == "python" else language)
    work = open_submission(str(folder), language)
    outline, notation = Outline(work, [], "standard"), LANGUAGES[language].notation
    for stage in CODING:
        for function in stage.functions:
            check = next(each for each in stage.checks if each.function is function)
            args = rulebook_for(STANDARD).cases(check, 1)[0]
            place = outline.place_of(stage.id, Example("", notation.call(function, args), "", ""))
            line = work.code[place.path].split("\n")[place.line - 1]
            assert place.path == outline.layout.file_of(stage)
            assert re.search(rf"(def|func|class|static|export) .*\b{place.function}\b", line)
            assert place.function == outline.layout.spelled(function.name) or "Game" in line


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"part1.py": "from b import hand_type", "b.py": "#\ndef hand_type(h): 1"}, ("b.py", 2)),
        ({"part1.ts": "// function handType\nexport const handType = h => 1"}, ("part1.ts", 2)),
        (
            {"kata.toml": 'run = "x"', "a.rkt": "(hand-type 1)\n(define (hand-type h) 1)"},
            ("a.rkt", 2),
        ),
        ({"kata.toml": 'run = "x"', "a.rs": "\nfn hand_type() {}"}, ("a.rs", 2)),
        ({"kata.toml": 'run = "x"', "a.rs": "fn hand_type() {}\nfn hand_type() {}"}, None),
    ],
)
def test_a_function_is_found_where_it_is_defined(tmp_path, files, place):
    outline = Outline(open_submission(str(write(tmp_path, files))), ["part1"], "standard")
    found = outline.place_of("part1", Example("", "hand_type('22345')", "", ""))
    assert (found and found[:2]) == place


def test_a_long_file_is_cut_and_a_link_leads_to_what_is_shown(top, monkeypatch):
    monkeypatch.setattr(listing, "MAX_LINES_OF_FILE", 3)
    page = Reviewer(top / "round", "A").html("Zofia")
    assert list(lines_of(page, "part2.py")) == [1, 2, 3] and "Lines left out: 2." in page
    assert f'<a href="#{file_key("part2.py")}">part2.py, line 5</a>' in page


def test_a_reviewer_sees_what_changed_since_their_marks(top):
    Reviewer(top / "round", "A").finish("Zofia")
    assert "Since your marks" not in Reviewer(top / "round", "A").page("Zofia")
    (marked,) = Reviewer(top / "round", "A").current.state().items.values()
    (top / "in/Zofia/a_zofia_example.py").unlink()
    write(top / "in/Zofia", {"part1.py": solution("part1"), "readme.md": f"{NOTES}\nzofia@x.org"})
    grade(top, "part1", "part2")
    page = Reviewer(top / "round", "A").page("Zofia")
    assert "Files that changed: 3." in page and "readme.md (+1 -0)" in page
    assert "+zofia@x.org" in page and "a_zofia_example.py (+0 -" in page
    assert "Since your marks" not in Reviewer(top / "round", "B").page("Zofia")
    me = Reviewer(top / "round", "A", blind=True)
    assert "+[hidden]" in me.page("Zofia") and "zofia" not in me.html("Zofia").lower()
    me.record.work_file(marked.entry, marked.entry.work).unlink()
    assert "no longer has the version that you marked" in me.page("Zofia")


@pytest.mark.browser
def test_the_first_finding_is_in_sight_and_a_link_opens_a_folded_file(browser, top):
    with serving("review", top / "round", "--port", "0") as address:
        page = browser.new_page(viewport=DESK)
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        me = Reviewer(top / "round", "A")
        page.goto(address + me.address("Zofia").split("/", 2)[2])
        for size, colours in ((PHONE, "dark"), (DESK, "light")):
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=colours)
            assert page.locator(".finding").first.bounding_box()["y"] < size["height"] - 50
            assert fits(page)
            page.get_by_role("link", name="part2.py, line 5").first.click()
            assert barriers(page) == []
            page.evaluate("scrollTo(0, 0)")
        file = page.locator(f"#{file_key('part2.py')}")
        file.locator("summary").click()
        page.get_by_role("link", name="part2.py, line 5").first.click()
        assert 0 < file.locator(".line:target").bounding_box()["y"] < DESK["height"]
        assert all(url.startswith(address) for url in asked)
        page.close()
