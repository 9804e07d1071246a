import gc
import os
import shutil
import signal
import sys
import tempfile

import pytest
from hypothesis import settings

from grader.common.errors import UserError
from grader.common.interrupts import SIGNALS
from grader.kata.oracle import camel, holdem
from grader.languages.registry import LANGUAGES
from grader.runner import launch
from grader.runner.sandbox import Sandbox
from tests.helpers import CHECKOUT, grade, has_bubblewrap, write
from tests.in_process import ORACLE

if sys.platform == "linux":
    from grader.runner.landlock import Landlock

ORACLE_CACHES = [
    *(camel.plays, holdem.classify_once, holdem.kept_strength),
    *(ORACLE.key, ORACLE.key_by_groups, ORACLE.completions.remembered),
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(500_000)  # as the command does; it shortens the run of each mutant too


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no core waits for them at the end."""
    items.sort(key=lambda item: "exhaustive_checks" not in item.name)


@pytest.fixture(autouse=True)
def own_signal_handlers():
    handlers = {number: signal.getsignal(number) for number in SIGNALS}
    yield
    for number, handler in handlers.items():
        signal.signal(number, handler)


@pytest.fixture(autouse=True)
def nothing_cached(request):
    """A result that another test cached would hide this one's calls from mutmut."""
    mark = request.node.get_closest_marker("mutation")
    if mark and mark.kwargs["of"] == "grader":
        for cached in ORACLE_CACHES:
            cached.cache_clear()


@pytest.fixture
def scratch(tmp_path_factory, monkeypatch):
    """The folder for temporary files, which must be empty again at the end."""
    folder = tmp_path_factory.mktemp("temporary")
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    yield folder
    assert list(folder.iterdir()) == []


@pytest.fixture
def need():
    """Skip for lack of a program, except where CI promises to have them all."""

    def need(found, name):
        if not found:
            (pytest.fail if os.environ.get("NEED_PROGRAMS") else pytest.skip)(f"needs {name}")

    return need


@pytest.fixture
def browser(need):
    from playwright.sync_api import expect, sync_playwright  # slow, and few tests need it

    program = shutil.which("chromium") or shutil.which("google-chrome")
    need(program, "chromium")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(params=["chromium", pytest.param("firefox", marks=pytest.mark.full)])
def driver(request, need):
    """For what must work in both browsers."""
    from selenium import webdriver

    if request.param == "chromium":
        programs = shutil.which("chromium"), shutil.which("chromedriver")
        start, options = webdriver.Chrome, webdriver.ChromeOptions()
        service = webdriver.ChromeService
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.add_argument("--no-sandbox")
    else:
        programs = shutil.which("firefox-esr"), shutil.which("geckodriver")
        start, options = webdriver.Firefox, webdriver.FirefoxOptions()
        service = webdriver.FirefoxService
        options.set_preference("dom.disable_beforeunload", True)  # it would ask at the end
    need(all(programs), f"{request.param} and its WebDriver")
    options.binary_location = programs[0]
    options.add_argument("--headless")
    with start(options=options, service=service(programs[1])) as driver:
        yield driver


@pytest.fixture
def landlock(tmp_path_factory, monkeypatch):
    """Makes it the level of `auto`, as for a user whose bubblewrap is blocked.

    It gives a function that makes the kernel's Landlock look as old as a version.
    """
    newest = Landlock.on_this_machine()[0].version if sys.platform == "linux" else 0

    def as_old_as(version):
        if newest < version:
            pytest.skip(f"needs version {version} of Landlock")
        monkeypatch.setattr("grader.runner.ruleset.kernel_version", lambda: version)

    as_old_as(max(newest, 2))
    folder = write(tmp_path_factory.mktemp("blocked"), {"bwrap": "#!/bin/sh\nexit 1\n"})
    (folder / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    return as_old_as


@pytest.fixture(params=["off", "require", pytest.param("landlock", marks=pytest.mark.full)])
def sandbox(request, need):
    """A value for --sandbox."""
    if request.param == "landlock":
        request.getfixturevalue("landlock")
        return "require"
    need(request.param == "off" or has_bubblewrap(), "bubblewrap")
    return request.param


@pytest.fixture
def need_tools(need):
    def need_tools(language):
        try:
            LANGUAGES[language].tools()
        except UserError:
            need(False, f"the tools for {language}; see `handkata languages`")

    return need_tools


@pytest.fixture
def measured(monkeypatch):
    """Like `grade`. Started with site-packages and left to end, a child reports its coverage."""

    def words(sandbox, command, scratch):
        *_, boot, _, memory, file_size = command.words
        boot = boot[boot.index("from _handkata") :].replace("_handkata", "grader")
        return [sys.executable, "-P", "-c", f"import sys; {boot}", "", memory, file_size]

    monkeypatch.setattr(Sandbox, "words", words)
    monkeypatch.setattr(
        Sandbox, "environment", lambda *_: os.environ | {"PYTHONPATH": str(CHECKOUT)}
    )
    monkeypatch.setattr(launch, "kill_tree", lambda child, _: child.wait(60))
    return lambda source, *stages: grade(
        source, *stages, options=["--sandbox=off", "--time-scale=5"]
    )
