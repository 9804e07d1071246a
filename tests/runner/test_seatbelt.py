"""The profile that is made for macOS, as a model of Seatbelt reads it. One test needs a Mac."""

import re
import sys
from pathlib import Path

import pytest

from grader.common.folders import GRADER, SOLUTIONS
from grader.languages.python import interpreter
from grader.runner import sandbox, seatbelt
from grader.runner.command import Command
from grader.runner.seatbelt import Seatbelt
from tests.helpers import CORRECT, flat, grade, run, write

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
READ, WRITE, RUN = "file-read-data", "file-write-data", "process-exec"


def parse(text):
    stack = [[]]
    for token in re.findall(r'"[^"]*"|;.*|[()]|[^\s()]+', text):
        if token == "(":
            stack.append([])
        elif token == ")":
            closed = stack.pop()
            stack[-1].append(closed)
        elif not token.startswith(";"):
            stack[-1].append(token.strip('"'))
    (forms,) = stack
    return forms


class Profile:
    def __init__(self, command, scratch):
        words = Seatbelt().words(command, scratch)
        options = words[1 : words.index("--")]
        assert options[::2] == ["-D"] * (len(options) // 2 - 1) + ["-p"]
        *parameters, self.text = options[1::2]
        self.parameters = dict(each.split("=", 1) for each in parameters)
        version, default, *self.rules = parse(self.text)
        assert (version, default) == (["version", "1"], ["deny", "default"])

    def allows(self, operation, subject=""):
        for verdict, *rest in reversed(self.rules):
            names = [each for each in rest if isinstance(each, str)]
            filters = [self.matches(str(subject), *each) for each in rest[len(names) :]]
            is_named = any(re.fullmatch(name.replace("*", ".*"), operation) for name in names)
            if is_named and (any(filters) or not filters):
                return {"allow": True, "deny": False}[verdict]
        return False

    def matches(self, subject, kind, *values):
        values = [self.parameters[each[1]] if isinstance(each, list) else each for each in values]
        if kind == "subpath":
            return Path(subject).is_relative_to(*values)
        return subject.startswith(*values) if kind.endswith("-prefix") else subject in values


@pytest.fixture
def scratch(tmp_path):
    return tmp_path / "handkata-1/scratch"


@pytest.mark.parametrize(
    ("operation", "allowed", "denied"),
    [
        (READ, "/System/Library/Frameworks/A", "/System/Volumes/Data/Users/alex/.ssh/id_rsa"),
        (READ, "/System/Volumes/Preboot/Cryptexes/OS/System/Library/dyld/a", "/Library/Keychains"),
        (READ, "/opt/homebrew/Cellar/gettext/1/lib/a.dylib", "/opt/homebrew/etc/my.cnf"),
        (READ, "/", "/Users"),
        (READ, "/dev/urandom", "/dev/tty"),
        (WRITE, "/dev/null", "/usr/lib/a"),
        (RUN, "/tools/bin/go", "/usr/bin/open"),
        ("signal", "same-sandbox", "others"),
        ("process-info-pidinfo", "self", "others"),
        ("sysctl-read", "hw.ncpu", "kern.procargs2"),
        ("sysctl-read", "kern.sysv.semmns", "kern.proc.all"),
        ("sysctl-write", "kern.grade_cputype", "kern.hostname"),
        ("ipc-posix-sem", "/mp-abc", "/another"),
        ("system-socket", "AF_UNIX", "AF_SYSTEM"),
    ],
)
def test_what_a_tool_needs_is_allowed_and_the_like_is_not(operation, allowed, denied, scratch):
    profile = Profile(Command(["go"], tools=[Path("/tools")]), scratch)
    assert profile.allows(operation, allowed)
    assert not profile.allows(operation, denied)


def test_only_the_scratch_folder_is_written_to_or_holds_a_socket(scratch):
    profile = Profile(Command(["go"], tools=[Path("/tools")]), scratch)
    for operation in (WRITE, "file-write-create", "network-bind", "network-outbound"):
        assert profile.allows(operation, scratch / "tmp/a")
        others = [scratch.parent / "errors", f"{scratch}2", "/tools/a", "/private/var/run/syslog"]
        assert not any(profile.allows(operation, other) for other in [*others, "localhost:80"])


def test_no_service_is_reached_and_what_the_default_leaves_open_is_closed(scratch):
    profile = Profile(Command(["go"]), scratch)
    assert not re.search("mach-|iokit|appleevent|lsopen|import", str(profile.rules))
    assert ["deny", "process-info*"] in profile.rules
    assert ["deny", "system-fcntl", ["fcntl-command", "80", "110"]] in profile.rules


def test_odd_characters_stay_out_of_the_profile(tmp_path, scratch):
    odd = tmp_path / 'a")) (allow default) ; \\ é=\n'
    profile = Profile(Command(["go"], tools=[odd]), odd / "scratch")
    assert profile.text == Profile(Command(["go"], tools=[tmp_path / "plain"]), scratch).text
    assert profile.allows(READ, odd / "a") and profile.allows(WRITE, odd / "scratch/a")


def test_rules_name_real_paths(tmp_path):
    private, link = write(tmp_path / "private", {"lib/secret/a": ""}), tmp_path / "var"
    link.symlink_to(private)
    command = Command(["go"], tools=[link / "lib"], hidden=[link / "lib/secret"])
    profile = Profile(command, link / "scratch")
    assert profile.allows(READ, private / "lib/a") and profile.allows(WRITE, private / "scratch/a")
    assert not profile.allows(READ, private / "lib/secret/a")
    assert profile.allows("file-read-metadata", link)


def test_a_framework_build_starts_and_sees_only_the_packages_that_it_is_given(scratch):
    home = Path("/Library/Frameworks/Python.framework/Versions/3.14")
    packages = home / "lib/python3.14/site-packages"
    mounts = {"/libraries/pytest": packages / "pytest"}
    command = Command(["python"], tools=[home / "bin/python3"], hidden=[packages], mounts=mounts)
    profile = Profile(command, scratch)
    assert profile.allows(RUN, home / "Resources/Python.app/Contents/MacOS/Python")
    for path in (home / "Python", packages, packages / "pytest/__init__.py"):
        assert profile.allows(READ, path)
    for path in (home.parent / "3.13/Python", packages / "numpy/__init__.py"):
        assert not profile.allows(READ, path)


@pytest.mark.parametrize("tools", [[], [GRADER.parent]], ids=["apart", "inside a shown folder"])
def test_the_child_reads_its_own_code_and_no_answers(tools, scratch):
    command = interpreter.server(Seatbelt(), "child", [], [])
    profile = Profile(command._replace(tools=[*command.tools, *tools]), scratch)
    for name in ("", "languages", "languages/__init__.py", "languages/python/child/serve.py"):
        assert profile.allows(READ, GRADER / name)
    for path in (GRADER / "kata/stages.py", GRADER / "languages/kits.py", SOLUTIONS / "part1.py"):
        assert not profile.allows(READ, path)


def test_the_command_comes_last_and_unchanged(scratch):
    words = Seatbelt().words(Command(["./program", "-p", "a b"]), scratch)
    assert words[0] == "/usr/bin/sandbox-exec"
    assert words[-4:] == ["--", str(scratch / "parts/program"), "-p", "a b"]


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Makes this machine a Mac whose sandbox-exec is a shell script."""

    def stand_in(script):
        program = write(tmp_path, {"sandbox-exec": f"#!/bin/sh\n{script}\n"}) / "sandbox-exec"
        program.chmod(0o755)
        monkeypatch.setattr(seatbelt, "PROGRAM", program)
        monkeypatch.setattr(
            sandbox, "LEVELS", [each for each in sandbox.LEVELS if each is Seatbelt]
        )

    return stand_in


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("echo unbound variable >&2; exit 65", "unbound variable"),
    ],
)
def test_a_mac_on_which_it_does_not_work_gets_basic_and_the_reason(script, said, stand_in):
    stand_in(script)
    report = grade(CORRECT / "python", "part1")
    assert (report["sandbox"], report["passed"]) == ("basic", True)
    assert "Seatbelt" in report["sandbox_problem"] and said in report["sandbox_problem"]
    refused = run("grade", CORRECT / "python", "--sandbox=require")
    assert refused.exit_code == 2 and said in flat(refused.stderr)


@pytest.mark.skipif(sys.platform != "darwin", reason="needs macOS")
@pytest.mark.parametrize("language", ["python", "java", "typescript", "go"])
def test_a_mac_grades_each_language_under_seatbelt(language, need_tools):
    need_tools(language)
    report = grade(CORRECT / language, "part1", options=["--sandbox=require"])
    assert (report["sandbox"], report["passed"]) == ("seatbelt", True)
