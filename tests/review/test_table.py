"""The review's table: its reasons, its orders, and the way back to it."""

import html
import re
import shutil
from dataclasses import replace

import pytest

from grader.review import table as review_table
from grader.rounds.reviews.marks import read_review, save_review
from tests.browsing import DESK, PHONE, barriers, fits, serving
from tests.helpers import write
from tests.reviewing import Reviewer, text_of
from tests.rounds.batches import RIGHT, WRONG, batch

TWINS = ["ann", "bob", "cyd", "dee", "eve"]
CRASH = "def hand_type(hand):\n    raise KeyError('umberto')\n"


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    own = RIGHT.replace("PRIORITY", "PLACES").replace("versus", "sign")
    work = {f"in/{name}/part1.py": own for name in TWINS}
    work |= {"in/umberto/part1.py": CRASH, "in/zofia/part1.py": WRONG}
    top = write(tmp_path_factory.mktemp("table"), work)
    batch(top / "in", out=top / "round")
    return top / "round"


@pytest.fixture
def folder(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "round")


def follow(me, page, key):
    address = re.search(rf'href="([^"]*)" aria-keyshortcuts="{key}"', page)[1]
    return me.client.get(html.unescape(address)).text


def opened(me, name, **query):
    """The address that the table has for this candidate."""
    return html.unescape(re.search(rf'href="([^"]*)"[^>]*>{name}<', me.table(**query))[1])


def test_a_row_says_why_and_the_matches_are_counted(folder):
    page = text_of(Reviewer(folder, "A").table(verdict="failed"))
    assert "2 of 7 match." in page and "four of a kind are swapped" in page
    page = text_of(Reviewer(folder, "A", blind=True).table())
    assert "four of a kind are swapped" in page and "umberto" not in page


def test_a_damaged_candidate_does_not_block_the_table(folder):
    next(folder.glob("record/zofia/*.work")).write_text("{")
    for path in folder.glob("record/ann/entry.*"):
        path.write_text("")
    me = Reviewer(folder, "A", blind=True)
    assert len(me.listed()) == 7 and "entry is damaged" in me.table() and len(me.told) == 2


@pytest.mark.parametrize("sort", ["mine", "mark", "decision", "rank"])
@pytest.mark.parametrize("more", [{}, {"reverse": "yes"}, {"show": "left for me"}])
def test_next_is_not_changed_by_my_own_marks(sort, more, folder):
    me = Reviewer(folder, "A")
    me.finish("ann")
    me.save("cyd", notes="Begun.")
    order = me.listed(sort=sort, **more)
    address = opened(me, "bob", sort=sort, **more)
    me.finish("bob")
    wanted = order[order.index("bob") + 1]
    assert f"<h1>{wanted}<" in follow(me, me.client.get(address).text, "n")


def test_next_comes_round_to_those_left_and_finished_ones_can_be_browsed(folder):
    me = Reviewer(folder, "A")
    for name in ("ann", "bob", "zofia"):
        me.finish(name)
    assert "<h1>cyd<" in follow(me, me.html("zofia", sort="mine"), "n")
    page = follow(me, me.client.get(opened(me, "ann", sort="mine")).text, "n")
    assert "<h1>bob<" in page and "<h1>zofia<" in follow(me, page, "n")


def test_the_way_back_leads_to_the_same_place(folder, monkeypatch):
    monkeypatch.setattr(review_table, "PER_PAGE", 2)
    me = Reviewer(folder, "A")
    me.finish("dee")
    assert "data-place>dee<" in follow(me, me.html("dee"), "t")
    for query in ({"sort": "mine"}, {"show": "left for me"}):
        assert "data-place>eve<" in follow(me, me.html("dee", **query), "t")


def test_a_lead_sees_what_is_left_to_decide(folder):
    for name, recommendation in (("A", "yes"), ("B", "no")):
        Reviewer(folder, name).finish("eve", recommendation=recommendation)
    lead = Reviewer(folder, "L")
    save_review(lead.record, replace(read_review(lead.record, "L"), is_lead=True))
    page = text_of(lead.table())
    assert "1 of 7 left for you to decide. Reviewers disagree on 1." in page
    assert page.count("no marks yet") == 6 and lead.listed(sort="mine")[0] == "eve"
    review = read_review(lead.record, "A")
    marks = replace(review.marks["eve"], decision="hold", decided=1)
    save_review(lead.record, replace(review, marks={"eve": marks}))
    assert lead.listed(show="left for me") == [] and lead.listed(show="finished") == ["eve"]


def test_aliases_are_listed_in_their_own_order(folder):
    me = Reviewer(folder, "A", blind=True)
    assert me.listed()[:5] == sorted(me.listed()[:5])
    for name in TWINS:
        sentence = re.search(r"the same as that of (.*?), apart", me.page(name))[1]
        assert len(aliases := sentence.split(", ")) == 4 and aliases == sorted(aliases)


@pytest.mark.browser
def test_keys_place_and_headings_in_a_browser(browser, folder):
    Reviewer(folder, "A")
    with serving("review", folder, "--port", 0) as address:
        page = browser.new_page(viewport=DESK | {"height": 320})
        page.goto(f"{address}as/a/")
        draft = page.locator("[data-draft]").first
        draft.evaluate("tag => localStorage.setItem(tag.dataset.draft + '.window', '{}')")
        for key in "jjjjjjjk":
            page.keyboard.press(key)
        name = page.locator("a:focus").inner_text()
        assert page.locator(".scroll").evaluate("region => region.scrollTop") > 0
        heading, region = (page.locator(part).bounding_box() for part in ("thead", ".scroll"))
        assert heading["y"] == pytest.approx(region["y"], abs=1)
        page.keyboard.press("Enter")
        page.wait_for_selector(f"h1:text-is('{name}')")
        page.go_back()
        page.wait_for_selector(f"tbody a:focus:text-is('{name}')")
        assert draft.is_visible() and fits(page) and barriers(page) == []

        phone = browser.new_page(viewport=PHONE, color_scheme="dark")
        phone.add_init_script("Object.defineProperty(window, 'localStorage', {get() {throw 1}})")
        phone.goto(page.url)
        phone.wait_for_selector(f"tbody a:focus:text-is('{name}')")
        assert phone.locator("thead").bounding_box()["y"] >= 0
        assert fits(phone) and barriers(phone) == []
