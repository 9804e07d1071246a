"""Finding the work in whatever form it arrived."""

import stat
import subprocess
import sys
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from grader.common.errors import UserError
from grader.languages.registry import open_submission
from grader.source import git, limits
from grader.source.reading import read_source
from tests.helpers import grade, repository, solution, solutions, write, zipped

CODE = "def hand_type(hand): ...\n"
JUNK = {
    "__MACOSX/work/._part1.py": "",
    "env/pyvenv.cfg": "",
    "env/lib/part1.py": "",
    ".git/part1.py": "",
}
CHECKOUT = {
    "solutions/part1.py": "",
    "grader/kata/holdem.py": "",
    "tests/test_a.py": "",
    "tests/x/part1.py": "",
}
links = pytest.mark.skipif(sys.platform == "win32", reason="needs links")


@pytest.fixture(params=["folder", "zip"])
def opened(request, tmp_path):
    pack = write if request.param == "folder" else zipped
    return lambda content: open_submission(str(pack(tmp_path / f"work.{request.param}", content)))


@pytest.mark.parametrize(
    ("content", "folder", "kept"),
    [
        ({"part1.py": "", "lib/part2.py": ""}, "", ["lib/part2.py", "part1.py"]),
        ({"a/b/part1.py": "", **JUNK}, "a/b", ["part1.py"]),
        ({"w/part1/__init__.py": ""}, "w", ["part1/__init__.py"]),
        ({"w/mine.py": CODE, "README": ""}, "w", ["README", "mine.py"]),
        ({"k/parts/part1.py": "", **{f"k/{n}": "" for n in CHECKOUT}}, "k/parts", ["part1.py"]),
        ({"parts/part1.py": "import solutions", "solutions/part1.py": ""}, "parts", ["part1.py"]),
        (CHECKOUT, "parts", []),
        (
            {
                "src/part1.py": "import util",
                "util.py": "",
                "other.py": "",
                "tests/test_a.py": "",
                "NOTES.md": "",
            },
            "src",
            ["NOTES.md", "part1.py", "tests/test_a.py", "util.py"],
        ),
    ],
)
def test_the_work_is_found(opened, content, folder, kept):
    submission = opened(content)
    assert (submission.folder, sorted(submission.files)) == (folder, kept)


@pytest.mark.parametrize(
    ("content", "choices"),
    [
        ({"v1/part1.py": "", "v2/part1.py": ""}, "v1/, v2/"),
        ({"part1.py": "", "parts/part1.py": ""}, "./, parts/"),
    ],
)
def test_an_ambiguous_layout_names_the_choices(opened, content, choices):
    with pytest.raises(UserError, match=choices):
        opened(content)


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ({f"{n}.txt": "" for n in range(1001)}, "1,000 files"),
        ({"big": bytes(limits.MAX_BYTES + 1)}, "20 MB"),
    ],
    ids=["count", "size"],
)
def test_too_much_is_refused(opened, content, limit):
    with pytest.raises(UserError, match=limit):
        opened(content)


@pytest.mark.parametrize("limit", ["MAX_ARCHIVE_BYTES", "MAX_ENTRIES"])
def test_a_huge_zip_is_refused_unread(limit, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, limit, 0)
    with pytest.raises(UserError, match="than 0"):
        open_submission(str(zipped(tmp_path / "a.zip", {".hidden": ""})))


@pytest.mark.parametrize(
    "name", ["../evil.py", "/evil.py", "a/../../evil.py", "C:/evil.py", "..\\evil.py"]
)
def test_a_zip_entry_outside_is_refused(name, tmp_path):
    with pytest.raises(UserError, match="points outside"):
        open_submission(str(zipped(tmp_path / "a.zip", {name: ""})))


def zip_with_link(path, target):
    link = zipfile.ZipInfo("part1.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return str(zipped(path, {link: target, "real.txt": "text"}))


def test_links_in_a_zip(tmp_path):
    assert (
        open_submission(zip_with_link(tmp_path / "a.zip", "real.txt")).files["part1.py"] == b"text"
    )
    with pytest.raises(UserError, match="a link that does not lead to a file"):
        open_submission(zip_with_link(tmp_path / "b.zip", "gone.txt"))
    with pytest.raises(UserError, match="points outside"):
        open_submission(zip_with_link(tmp_path / "c.zip", "../other/part1.py"))


@links
def test_links_in_a_folder(tmp_path):
    work = write(tmp_path / "work", {"real.txt": "text"})
    for name, target in [("part1.py", "real.txt"), ("loop", "."), ("dangling", "gone")]:
        (work / name).symlink_to(target)
    assert open_submission(str(work)).files == {"part1.py": b"text", "real.txt": b"text"}
    (work / "out").symlink_to(tmp_path)
    with pytest.raises(UserError, match="'out' points outside"):
        open_submission(str(work))


def test_a_damaged_zip_is_named(tmp_path):
    with pytest.raises(UserError, match="cannot be read as a zip"):
        open_submission(str(write(tmp_path, {"a.zip": "PK"}) / "a.zip"))


def test_one_file_brings_only_what_it_imports(tmp_path):
    write(
        tmp_path, {"mine.py": "import a", "a.py": "from b import c", "b/c.py": "", "rival.py": ""}
    )
    assert sorted(open_submission(str(tmp_path / "mine.py")).files) == ["a.py", "b/c.py", "mine.py"]
    assert list(open_submission(str(tmp_path / "mine.py"), siblings=False).files) == ["mine.py"]


def test_a_repository_at_its_head_a_tag_or_a_commit(tmp_path, scratch):
    url = repository(tmp_path, solutions("part1") | {".gitattributes": "* export-ignore"})
    subprocess.run(["git", "tag", "first"], cwd=tmp_path, check=True)
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=tmp_path, text=True).strip()
    repository(tmp_path, {"part1.py": solution("part1") + "1 / 0"})
    refs = ["", "#first", f"#{commit}", f"#{commit[:8]}"]
    assert [grade(f"git+{url}{ref}", "part1")["passed"] for ref in refs] == [
        False,
        True,
        True,
        True,
    ]


@pytest.mark.parametrize(
    ("ref", "said"), [("#nothing", "Cannot fetch"), ("#--upload-pack=x", "not the name")]
)
def test_a_bad_ref_is_named(ref, said, tmp_path, scratch):
    with pytest.raises(UserError, match=said):
        open_submission(repository(tmp_path, {"a": ""}) + ref)


def test_a_private_repository_fails_without_a_prompt_or_the_password(refusing_server, scratch):
    for login in ("", "me:secret@"):
        with pytest.raises(UserError, match="Cannot fetch") as error:
            open_submission(f"http://{login}{refusing_server}/kata.git")
        assert "secret" not in str(error.value)


@pytest.mark.parametrize(
    ("page", "found"),
    [
        ("/tree/kata/done", ["v2/part2.py", "part1.py"]),
        ("/-/tree/kata/done/?ref_type=heads", ["v2/part2.py", "part1.py"]),
        ("/tree/kata/done/v2", ["part2.py"]),
        ("/commit/{commit}", ["part1.py"]),
    ],
)
def test_the_address_of_a_page(page, found, tmp_path, scratch):
    url = repository(tmp_path / "work", {"part1.py": ""})
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=tmp_path / "work", text=True)
    subprocess.run(["git", "checkout", "-qb", "kata/done"], cwd=tmp_path / "work", check=True)
    repository(tmp_path / "work", {"v2/part2.py": ""})
    subprocess.run(["git", "checkout", "-q", "-"], cwd=tmp_path / "work", check=True)
    source = read_source(url + page.format(commit=commit.strip()))
    assert (source.name, set(source.files)) == ("work", set(found))


def test_a_repository_in_a_folder_called_tree(tmp_path, scratch):
    assert list(read_source(repository(tmp_path / "tree/work", {"a.py": ""})).files) == ["a.py"]


def test_a_host_and_a_path(tmp_path, scratch, monkeypatch):
    url = repository(tmp_path / "kata", {"a.py": ""})
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{url}.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "host.invalid:kata.git")
    assert read_source("host.invalid:kata.git")[1:3] == ("kata", {"a.py": b""})
    assert not any(map(git.is_url, ["C:/work", "C:work", "Note: none", "a/b:c", "-x:y"]))


def test_a_submodule_is_named(tmp_path, scratch):
    repository(tmp_path / "parts", {"part1.py": ""})
    with pytest.raises(UserError, match="parts is a git submodule"):
        read_source(repository(tmp_path, {"README.md": ""}))
    source = read_source(repository(tmp_path, {"mine.py": ""}))
    assert (sorted(source.files), list(source.unread)) == (["README.md", "mine.py"], ["parts"])


def test_git_that_is_missing_or_slow(tmp_path, scratch, monkeypatch):
    monkeypatch.setattr(git, "SECONDS", 0)
    with pytest.raises(UserError, match="took more than"):
        open_submission(tmp_path.as_uri())
    monkeypatch.setenv("PATH", str(tmp_path))
    if sys.platform != "win32":
        with pytest.raises(UserError, match="needs git"):
            open_submission(tmp_path.as_uri())


@pytest.fixture
def refusing_server(monkeypatch):
    class Refuse(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="kata"')
            self.end_headers()

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Refuse) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()
