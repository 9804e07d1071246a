"""What the tests in a browser share. The fixture `browser` is in conftest.py."""

import signal
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe

from tests.helpers import launch

DESK, PHONE = {"width": 1280, "height": 800}, {"width": 340, "height": 700}


@contextmanager
def serving(*command):
    """The address that the command prints."""
    with launch(*command) as process:
        try:
            yield process.stdout.readline().decode().strip()
        finally:
            process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate(timeout=60)[1]


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def barriers(page):
    """What axe finds, each with the first element that has it."""
    violations = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in violations]
