import gzip
import shutil
import socket
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from grader.practice import libraries
from tests.browsing import serving
from tests.helpers import flat, run, snapshot, write


@pytest.fixture
def npm(need):
    need(shutil.which("npm"), "npm")


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.mark.toolchain
def test_the_site_is_fetched_once_and_can_be_written_again(npm, empty_cache, tmp_path, monkeypatch):
    assert run("practice", "--out", tmp_path / "site").exit_code == 0
    first = snapshot(tmp_path / "site")
    monkeypatch.setenv("PATH", "")
    assert run("practice", "--out", tmp_path / "site").exit_code == 0
    assert snapshot(tmp_path / "site") == first
    names = libraries.unzipped(gzip.decompress(first["python/packages.zip.gzip"]))
    assert {"handkata/grading/grader.py", "pytest/__init__.py"} <= set(names)
    assert not [name for name in names if name.endswith((".so", ".pyc")) or "/rounds/" in name]


@pytest.mark.toolchain
@pytest.mark.browser
def test_the_command_serves_the_site_and_nothing_else(npm):
    fetch = build_opener(ProxyHandler({})).open
    with serving("practice", "--port", 0) as address:
        assert b"not for an assessment" in fetch(address).read()
        assert fetch(address + "page.js").headers.get_content_type() == "text/javascript"
        with pytest.raises(HTTPError, match="404"):
            fetch(address + "../site.py")


def test_without_npm_it_says_so_and_writes_nothing(empty_cache, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = run("practice", "--out", tmp_path / "site")
    assert result.exit_code == 2 and "needs npm once" in flat(result.output)
    assert not (tmp_path / "site").exists()


@pytest.mark.toolchain
def test_a_download_that_fails_is_explained(npm, empty_cache, tmp_path, monkeypatch):
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    monkeypatch.setenv("npm_config_offline", "true")
    result = run("practice", "--out", tmp_path / "site")
    assert result.exit_code == 2 and "npm could not get what the page needs" in flat(result.output)


def test_another_site_is_not_overwritten(tmp_path):
    result = run("practice", "--out", write(tmp_path, {"index.html": "mine"}))
    assert result.exit_code == 2 and "is not empty" in flat(result.output)
    assert snapshot(tmp_path) == {"index.html": b"mine"}


def test_a_port_that_is_taken_is_not_replaced_by_another():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("practice", "--port", taken.getsockname()[1])
    assert result.exit_code == 2 and "for each port" in flat(result.output)
    assert "takes no --port" in run("practice", "--port", 1, "--out", "site").output
