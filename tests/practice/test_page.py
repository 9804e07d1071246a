"""The page in a browser. The installed package builds it, and a plain server gives it a path."""

import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.browsing import DESK, PHONE, barriers, fits
from tests.helpers import SWAP, grade, solution
from tests.practice.samples import MODEL, ONE_TEST, SAMPLES, comparable, from_the_command

pytestmark = [pytest.mark.slow, pytest.mark.browser]
PATIENCE = 240  # seconds, on a busy machine
GRADE_IN_A_WORKER = """async (values) => {
  const { download } = await import("./python.js");
  window.python ??= await download(JSON.parse(document.getElementById("sizes").text), () => {});
  return (await python.askOnce("grade", values, () => {})).report;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def address(need, tmp_path):
    need(shutil.which("npm"), "npm")
    command = [sys.executable, "-P", "-m", "handkata", "practice", "--out", "www/a/b"]
    subprocess.run(command, cwd=tmp_path, check=True)
    handler = partial(Quiet, directory=tmp_path / "www")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/a/b/"
        server.shutdown()


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=1000 * PATIENCE)
    return expect


@pytest.fixture
def new_tab(browser, address):
    context = browser.new_context(viewport=DESK)
    context.set_default_timeout(1000 * PATIENCE)
    asked, errors = [], []
    context.on("request", lambda request: asked.append(request.url))
    context.on("weberror", lambda error: errors.append(error.error))

    def new_tab(script=""):
        page = context.new_page()
        page.add_init_script(script)
        page.goto(address)
        page.wait_for_selector("#desk")
        return page

    yield new_tab
    assert errors == []
    assert [url for url in asked if not url.startswith((address, "blob:", "data:"))] == []


def put(page, text):
    page.focus(".cm-content")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def graded(page, text):
    put(page, text)
    page.keyboard.press("Control+Enter")
    page.wait_for_selector("#stop", state="hidden")
    return " ".join([page.inner_text("#status"), page.inner_text("#findings")])


def test_the_page_and_the_command_agree(new_tab, tmp_path):
    page = new_tab()
    for name, values in {"model answers": MODEL, **SAMPLES}.items():
        stages = comparable(page.evaluate(GRADE_IN_A_WORKER, values))
        assert stages == from_the_command(tmp_path / name, **values), name
        is_right = all(stage["status"] == "passed" for stage in stages)
        assert is_right == (name in ("model answers", "house rules")), name


def test_from_a_mistake_to_the_model_answer_and_the_tests(new_tab, expect):
    page = new_tab()
    page.context.set_offline(True)
    assert "full house and four of a kind are swapped" in graded(page, solution("part1", SWAP))
    page.get_by_role("button", name="part1.py, line").click()
    expect(page.locator(".cm-activeLine")).to_contain_text("def compare")
    page.click("#next-hint")
    expect(page.locator("#hints li")).to_have_count(1)
    page.get_by_label("Cards", exact=True).fill("kk7k2")
    page.keyboard.press("Enter")
    expect(page.locator("#explanation")).to_contain_text("KK7K2 is three of a kind")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert barriers(page) == [] and fits(page)
    assert "model answer" not in page.text_content("#files")

    assert "Score 15/15" in graded(page, solution("part1"))
    expect(page.get_by_role("link", name="part1, passed")).to_be_visible()
    page.click("#show-answer")
    expect(page.locator("#files")).to_have_value("model answer: part1.py")
    page.keyboard.type("typed")
    expect(page.locator(".cm-content")).not_to_contain_text("typed")
    page.get_by_role("button", name="Back to your code").click()
    expect(page.locator("#files")).to_have_value("part1.py")
    page.select_option("#files", "test_example_part1.py")
    page.click("#run")
    expect(page.locator("#findings")).to_contain_text(" passed in ")

    page.get_by_role("link", name="tests").click()
    expect(page.locator("#status")).to_be_empty()
    expect(page.locator("#files")).to_have_value("test_mine.py")
    assert "Bugs that your tests would let through" in graded(page, ONE_TEST)
    page.set_viewport_size(PHONE)
    assert barriers(page) == [] and fits(page)


def test_the_keyboard_reaches_all_and_leaves_the_editor(new_tab):
    page, reached = new_tab(), []
    while "result" not in reached and len(reached) < 50:
        page.keyboard.press("Escape")
        page.keyboard.press("Tab")
        reached.append(page.evaluate("document.activeElement.id || document.activeElement.role"))
    assert {"download", "task", "next-hint", "files", "textbox", "grade", "result"} <= set(reached)
    assert page.is_disabled("#reset-file")  # no Tab was typed into the file


def test_after_any_bad_end_the_next_grade_works(new_tab, expect):
    page, start = new_tab(), "def compare(a, b): 0\ndef hand_type(hand):\n    "
    for body, said in {
        "while True: print('x' * 999)": "still running after 15 s of processor time at part1.py",
        "import itertools; sum(itertools.count())": "gave no answer for 20 s",
        "import os; os._exit(3)": "Python crashed",
        "import threading; threading.Thread().start()": "something that Python lacks in a browser",
    }.items():
        assert said in graded(page, start + body)
    put(page, start + "while True: pass")
    page.click("#grade")
    expect(page.locator("#status")).to_have_text("Grading part1")
    put(page, "# typed during the grade")
    expect(page.locator(".cm-content")).to_have_text("# typed during the grade")
    page.click("#stop")
    expect(page.locator("#findings")).to_have_text("You stopped it.")
    assert "Score 15/15" in graded(page, solution("part1"))


def test_work_is_kept_across_tabs_a_download_and_a_new_start(new_tab, expect, tmp_path):
    first, second = new_tab(), new_tab()
    put(first, solution("part1"))
    expect(second.locator(".cm-content")).to_contain_text("classify a hand")
    second.once("dialog", lambda dialog: dialog.accept("helper"))
    second.click("#new-file")
    put(second, "# from the second tab")
    second.click("#change-rules")
    second.get_by_label("Rules", exact=True).fill("flushes")
    second.keyboard.press("Enter")
    expect(second.locator("#rules-problem")).to_contain_text("is not a change")
    assert barriers(second) == []
    second.get_by_label("Rules", exact=True).fill("straights")
    second.keyboard.press("Enter")
    expect(first.locator("#house-rules")).to_be_visible()
    second.close()

    first.reload()
    with first.expect_download() as download:
        first.click("#download")
    download.value.save_as(kit := tmp_path / "my-kata.zip")
    assert grade(kit, "part1")["rules"] == "straights"
    assert grade(kit, "part1", options=["--rules", "standard"])["passed"]

    first.once("dialog", lambda dialog: dialog.dismiss())
    first.click("#start-over")
    expect(first.locator(".cm-content")).to_contain_text("classify a hand")
    first.once("dialog", lambda dialog: dialog.accept())
    first.click("#start-over")
    expect(first.locator(".cm-content")).to_contain_text("NotImplementedError")
    expect(first.locator("#house-rules")).to_be_hidden()
    first.set_input_files("#chosen-file", kit)
    expect(first.locator("#house-rules")).to_be_visible()
    first.select_option("#files", "helper.py")
    expect(first.locator(".cm-content")).to_have_text("# from the second tab")


def test_a_change_that_a_tab_has_missed_is_kept_beside_its_own(new_tab, expect):
    page = new_tab()
    page.evaluate("localStorage.setItem('handkata /a/b/ file part1.py', '# missed')")
    put(page, "# mine")
    expect(page.locator(".cm-content")).to_have_text("# mine")
    page.select_option("#files", page.locator("option", has_text="other-tab").text_content())
    expect(page.locator(".cm-content")).to_have_text("# missed")


def test_a_browser_that_stores_nothing_says_so_and_still_grades(new_tab):
    page = new_tab("Storage.prototype.setItem = () => { throw new Error('full'); }")
    assert "Score 15/15" in graded(page, solution("part1"))
    assert page.is_visible("#not-saved")


def test_in_each_browser_work_is_typed_kept_and_graded(driver, address, tmp_path):
    from selenium.webdriver import Keys
    from selenium.webdriver.support.wait import WebDriverWait

    def shows(id, text):
        WebDriverWait(driver, PATIENCE).until(lambda _: text in driver.find_element("id", id).text)

    driver.get(address)
    shows("editor", "NotImplementedError")
    editor = driver.find_element("class name", "cm-content")
    editor.send_keys(Keys.CONTROL, "a")
    editor.send_keys("def hand_type(hand):\nwhile hand: pass")
    driver.refresh()
    shows("editor", "while hand: pass")
    driver.find_element("class name", "cm-content").send_keys(Keys.CONTROL, Keys.ENTER)
    shows("findings", "part1.py, line 2")
    driver.set_script_timeout(PATIENCE)
    values = SAMPLES["one test"]
    report = driver.execute_script(f"return ({GRADE_IN_A_WORKER})(arguments[0])", values)
    assert comparable(report) == from_the_command(tmp_path / "kit", **values)
