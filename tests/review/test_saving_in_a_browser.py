"""Nothing that is typed or clicked is lost, whatever the windows and the server do."""

import json
import random
import secrets
import shutil
import threading

import pytest
from selenium.webdriver.common.by import By
from werkzeug.serving import make_server

from grader.review.current import CurrentRound, id_of
from grader.review.pages import new_app
from grader.rounds.record.folder import Record
from tests.helpers import eventually, run, solution, write
from tests.reviewing import Reviewer

pytestmark = pytest.mark.browser

SAVED = "All is saved."


class Server:
    """It can be down, or store what it gets and then fail to answer."""

    def __init__(self, folder):
        self.folder = folder
        self.restart()
        self.http = make_server("127.0.0.1", 0, self, threaded=True)
        threading.Thread(target=self.http.serve_forever, args=[0.01], daemon=True).start()

    def restart(self):
        self.secret, self.state = secrets.token_hex(4), "up"
        current = CurrentRound(Record(self.folder), blind=True)
        self.app = new_app(current, self.secret, lambda: None, print)

    def __call__(self, request, respond):
        if self.state == "up" or request["REQUEST_METHOD"] == "GET":
            return self.app(request, respond)
        if self.state == "mute":
            self.app(request, lambda *_: None)
        respond("503 Down", [])
        return []

    def stored(self, key="a"):
        return json.loads((self.folder / f"reviews/{key}.json").read_text())["marks"].get("kim", {})


class Window:
    def __init__(self, driver, server, key="a"):
        driver.switch_to.new_window("window")
        driver.set_window_size(1280, 800)
        self.driver, self.handle = driver, driver.current_window_handle
        self.server, self.key = server, key
        self.open()

    def open(self):
        self.driver.switch_to.window(self.handle)
        top = f"http://127.0.0.1:{self.server.http.port}/{self.server.secret}"
        self.driver.get("about:blank")
        self.driver.get(f"{top}/as/{self.key}/{id_of('kim')}")

    def find(self, selector):
        self.driver.switch_to.window(self.handle)
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        self.driver.execute_script("arguments[0].click()", self.find(selector))

    def type(self, text):
        self.find("#notes").send_keys(text)

    def remark(self, line, text):
        self.click(f".line[data-line='{line}'] .number")
        self.driver.switch_to.active_element.send_keys(text)

    def read(self, selector, what="innerText"):
        self.driver.switch_to.window(self.handle)
        script = "return document.querySelector(arguments[0])?.[arguments[1]] ?? ''"
        return self.driver.execute_script(script, selector, what)

    def shows(self, text, selector="#status"):
        eventually(lambda: text in self.read(selector))

    def settled(self):
        """The status, once a save has been tried. Leaving a window saves without a pause."""
        self.driver.switch_to.window(self.handle)
        self.driver.execute_script("dispatchEvent(new Event('blur'))")
        eventually(lambda: self.read("#status") != "Saving…")
        return self.read("#status")

    def choose(self, number):
        self.click(f"#conflict[open] div:nth-of-type({number}) button")


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    top = write(tmp_path_factory.mktemp("saving"), {"in/kim/part1.py": solution("part1")})
    run("batch", top / "in", "--out", top / "round", "--stage", "part1", "--sandbox", "off")
    Reviewer(top / "round", "A")
    return top / "round"


@pytest.fixture
def serve(graded, tmp_path):
    servers = []

    def serve():
        servers.append(Server(shutil.copytree(graded, tmp_path / str(len(servers)))))
        return servers[-1]

    yield serve
    for server in servers:
        server.http.shutdown()
        server.http.server_close()


def test_an_older_window_gets_a_choice_and_its_click_waits(driver, serve):
    server = serve()
    Reviewer(server.folder, "A").finish("kim")
    one = Window(driver, server)
    one.type("first")
    assert one.settled() == SAVED
    two = Window(driver, server)
    one.type(" second")
    assert one.settled() == SAVED
    two.click("[name=reuse][value='1']")
    two.click("[name=decide][value=hold]")
    two.shows("first second", "#conflict")
    assert "Not saved" in two.read("#status") and server.stored()["decision"] == ""
    two.choose(2)
    two.shows(SAVED)
    stored = server.stored()
    assert (stored["notes"], stored["decision"]) == ("first second", "hold")
    assert (stored["scores"]["reuse"], stored["kept"][0]["scores"]["reuse"]) == (3, 1)
    two.click("[name=reuse][value='4']")
    two.shows("Part 1 order\t4", "#reviews")


def test_a_click_waits_for_the_server_and_a_decision_asks_before_it_replaces(driver, serve):
    server = serve()
    lead = Reviewer(server.folder, "L", role="lead")
    mine = Window(driver, server)
    for choice in driver.find_elements(By.CSS_SELECTOR, "#form [value='2'], #form [value=no]"):
        driver.execute_script("arguments[0].click()", choice)
    assert mine.settled() == SAVED
    server.state = "down"
    mine.click("#form .main")
    mine.shows("does not answer")
    server.restart()
    mine.open()
    mine.shows("All finished reviews", "#reviews")
    server.state = "down"
    mine.click("[name=decide][value=hold]")
    mine.shows("does not answer")
    lead.save("kim", decide="advance")
    server.state = "up"
    mine.shows("L decided advance", "#conflict")
    mine.choose(1)
    mine.shows("Decision: hold, recorded by A", "#reviews")
    assert "L: advance" in mine.read("#reviews") and mine.read("#status") == SAVED


def test_after_a_restart_a_window_gets_its_own_text_first(driver, serve):
    server = serve()
    windows = {text: Window(driver, server) for text in ("one", "two", "three")}
    server.state = "down"
    for text, window in windows.items():
        window.type(text)
    server.restart()
    windows["two"].open()
    windows["two"].shows("two", "#conflict[open] div:nth-of-type(2)")
    assert server.stored()["notes"] == "two"


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.full) for n in (2, 3))])
def test_random_work_in_two_windows_on_each_of_two_copies(seed, driver, serve):
    chance, servers, words = random.Random(seed), [serve(), serve()], []
    windows = [Window(driver, server) for server in servers for _ in range(2)]
    for step in range(50):
        window = chance.choice(windows)
        server, word = window.server, f"w{step}."
        match chance.choice("tttrrsooocbbm"):
            case "t":
                window.type(word)
            case "r":
                window.remark(chance.randint(1, 9), word)
            case "s":
                window.click(f"[name=cost][value='{chance.randint(1, 4)}']")
            case "o":
                window.open()
            case "c":
                server.restart()
            case "b":
                server.state = chance.choice(["up", "up", "down", "mute"])
            case "m":
                run("merge", servers[server is servers[0]].folder, "--out", server.folder)
        if word in window.read("#notes", "value") + window.read(".mine :focus", "value"):
            words.append(word)
            if window.settled() == SAVED:
                assert word in json.dumps(server.stored())
        if window.read("#conflict[open]") and chance.random() < 0.6:
            window.choose(chance.randint(1, 2))

    for window in windows:
        window.driver.switch_to.window(window.handle)
        driver.get("about:blank")
    for server in servers:
        server.restart()
        Window(driver, server)

        def is_done():
            choice = f"#conflict[open] div:nth-of-type({chance.randint(1, 2)}) button"
            driver.execute_script("document.querySelector(arguments[0])?.click()", choice)
            return driver.execute_script("return localStorage.length") == 0

        eventually(is_done)
    run("merge", servers[1].folder, "--out", servers[0].folder)
    stored = json.dumps(servers[0].stored())
    assert len(words) > 10 and [word for word in words if word not in stored] == []
