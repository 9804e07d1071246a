"""A program in any language. Most programs here are shell scripts, which start at once."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from grader.cli.watch import graded_files
from grader.common.errors import UserError
from grader.common.folders import SOLUTIONS
from grader.common.lexers import lexer_for
from grader.kata.functions import GAME
from grader.kata.rules import STANDARD
from grader.kata.stages import CODING, FUNCTIONS, PART1
from grader.languages.other import build, complaints, conversation, toolchain
from grader.languages.other.kit import example_files
from grader.languages.registry import LANGUAGES, open_submission
from grader.model.answers import Stopped
from grader.model.signature import Step
from grader.runner import limits
from tests.helpers import (
    flat,
    grade,
    model_files,
    run,
    shown_answers,
    snapshot,
    solutions,
    statuses,
    write,
)

pytestmark = [pytest.mark.toolchain, pytest.mark.skipif(sys.platform == "win32", reason="needs sh")]

OTHER = LANGUAGES["other"]
KIT = OTHER.kit(CODING)
MISSING = r"echo ready; while read -r line; do printf 'missing\tNo\tnot yet\n'; done"


def program(folder, script=MISSING, build="", run="sh main.sh", files=()):
    settings = f"stages = ['part1']\nlanguage = 'other'\nbuild = '{build}'\nrun = '{run}'\n"
    return write(folder, {"kata.toml": settings, "main.sh": script, **dict(files)})


def part1(folder, *options):
    return grade(folder, "part1", options=options)["part1"]


def refusal(folder, *options):
    result = run("grade", folder, *options)
    assert result.exit_code == 2, result.output
    return flat(result.output)


def install(top, name, script, monkeypatch):
    """A tool in a folder of its own, on PATH."""
    write(top, {name: f"#!/bin/sh\n{script}\n"})
    (top / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{(top / name).parent}{os.pathsep}{os.environ['PATH']}")


# The kit


def test_the_kit_has_the_protocol_page_and_never_names_the_command():
    assert all(f"`{name}→" in KIT["PROTOCOL.md"] for name in FUNCTIONS)
    for word in ("handkata", "ValueError", "`your program`", "are given", "Hand."):
        assert [name for name in KIT if word in KIT[name].replace("BadHand", "")] == []


def test_more_stages_keep_the_commands(tmp_path):
    run("start", tmp_path, "--language", "other", "--stage", "part1")
    settings = tmp_path / "kata.toml"
    settings.write_text(settings.read_text().replace('run = ""', 'run = "./mine"'))
    run("start", tmp_path, "--stage", "part2")
    assert '["part1", "part2"]' in settings.read_text() and '"./mine"' in settings.read_text()
    assert (tmp_path / "examples/part2.replies.txt").read_text().startswith("ready\nok\t[\t23455")


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        ("s/NAME/Mine/", 0),
        (r"s/9d\(.\)9s/9s\19d/", 0),
        ("s/9d/2s/", 1),
        ("s/^invalid/error/", 1),
        ("$d", 1),
    ],
)
def test_the_examples_are_tried_without_the_command(edit, code, tmp_path):
    run("start", tmp_path, "--language", "other", "--stage", "showdown")
    script = f"echo started; sed '{edit}' examples/showdown.replies.txt"
    write(tmp_path, {"kata.toml": 'build = "cp \\"a b\\" main.sh"\nrun = \'sh main.sh\' # mine'})
    write(tmp_path, {"a b": script})
    tried = subprocess.run(["sh", tmp_path / "try.sh", "showdown"], capture_output=True, text=True)
    assert (tried.returncode, "all right" in tried.stdout) == (code, code == 0)


def test_changed_examples_and_copies_are_flagged(tmp_path):
    def flags(files):
        found = OTHER.flags(open_submission(str(program(tmp_path, files=KIT | files))))
        return [(flag.kind, flag.file) for flag in found]

    kit = {"kata.toml": 'run = "sh main.sh"'}
    (requests, asked), (replies, answered) = example_files(PART1, STANDARD).items()
    more = {requests: f"{asked}x\n", replies: answered.replace("NAME", "Mine") + "ok\t1\r\n"}
    assert flags(kit | more) == []
    assert flags(kit | {replies: answered.replace("-1", "1")}) == [("test_changed", replies)]
    assert flags(kit | {"a.rkt": model_files("other")["part1.rkt"]}) == [("copy", "a.rkt")]
    (tmp_path / "a.rkt").unlink()
    (tmp_path / requests).unlink()
    assert [flag.kind for flag in OTHER.flags(open_submission(str(tmp_path)))] == ["test_removed"]


def test_the_notation_is_that_of_no_language():
    notation = OTHER.notation
    assert notation.literal(["a", 1, None]) == '["a", 1, no value]'
    assert notation.value(GAME, ["PAIR"]) == "Hand.PAIR"
    assert (
        notation.call(GAME, ([Step(0, "show_hand")],)) == "game = Game.create(); game.show_hand()"
    )


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("invalid", "gives the reply `invalid`: it rejects the input (exn: no)"),
        ("error", "gives the error exn: no"),
    ],
)
def test_a_rejection_and_an_error_are_told_in_plain_words(word, said, tmp_path):
    program(tmp_path, rf"echo ready; while read -r line; do printf '{word}\texn\tno\n'; done")
    assert grade(tmp_path, "ranking")["ranking"]["examples"][0]["actual"] == said


def test_the_answer_is_the_example():
    files, shown = shown_answers("other"), run("answer", "jokers", "--language", "other").output
    assert files["jokers.rkt"] in shown and files["adapter.rkt"] in shown
    assert "no stage holdem" in run("answer", "holdem", "--language", "other").output


@pytest.mark.parametrize(
    ("file", "name"), [("a/b.rkt", "Racket"), ("Makefile", "Makefile"), ("a.zzz", "Text only")]
)
def test_source_is_highlighted_by_its_suffix(file, name):
    assert lexer_for(file, "other").name == name


# Finding it


def test_all_in_the_folder_of_a_program_belongs_to_it(tmp_path):
    left = {"main": b"\x7fELF\0", "target/x.d": "", "Makefile": "", "NOTES.md": ""}
    program(tmp_path / "mine", files=solutions("part1") | left)
    found = open_submission(str(tmp_path))
    assert (found.language, found.folder) == ("other", "mine")
    assert list(found.code) == ["Makefile", "kata.toml", "main.sh", "part1.py"]
    assert "main" not in found.files
    assert "--language python or --language other" in refusal(write(tmp_path, solutions("part1")))
    assert "several programs" in refusal(program(tmp_path / "yours").parent)


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ('run = ["./main"]', "Write each command as one text"),
        ('run = "./main', "kata.toml cannot be used"),
        ('language = "other"\nrun = ""', "Found: main.rs. For any other language, no kata.toml"),
    ],
)
def test_settings_that_cannot_be_used_are_not_graded(settings, said, tmp_path):
    assert said in refusal(write(tmp_path, {"kata.toml": settings, "main.rs": "fn main() {}"}))


def test_a_stage_that_is_missing_is_not_started(tmp_path):
    assert part1(program(tmp_path, files={"part1.rs": "//"}))["status"] == "not_started"


def test_watch_sees_every_source_file(tmp_path):
    work = open_submission(str(program(tmp_path, files={"Makefile": "", "NOTES.md": ""})))
    assert sorted(graded_files(work)) == ["Makefile", "kata.toml", "main.sh"]


# Building it


def test_what_the_build_makes_is_run(tmp_path, sandbox, scratch):
    line = "mkdir out && cp main.sh out/a && ln out/a out/b && ln -s b out/c"
    script = f"#!/bin/sh\necho started; {MISSING}"
    before = snapshot(program(tmp_path, script, line, "out/c"))
    assert part1(tmp_path, "--sandbox", sandbox)["status"] == "not_started"
    assert snapshot(tmp_path) == before


def test_no_file_looks_newer_than_what_was_built_from_it(tmp_path, sandbox):
    line = "n=0; while [ $n -lt 500 ]; do n=$((n + 1)); echo > built$n; done"
    script = f'find . -type f -newer "$(ls -t | tail -n 1)"; {MISSING}'
    assert part1(program(tmp_path, script, line), "--sandbox", sandbox)["status"] == "not_started"


def test_a_compile_error_is_the_candidates(tmp_path, sandbox, need):
    need(shutil.which("g++"), "g++")
    files = {"main.cpp": "int main() {\n  return x;\n}\n"}
    program(tmp_path, build="g++ -o main main.cpp", run="./main", files=files)
    report = grade(tmp_path, "part1", "part2", options=["--sandbox", sandbox])
    assert list(statuses(report).values()) == ["error", "error"]
    assert "was not declared in this scope at main.cpp, line 2" in report["part1"]["diagnosis"]
    assert report["part2"]["because"] == "part1"
    assert "file=main.cpp" in run("grade", tmp_path, "--format", "github").output


@pytest.mark.parametrize(
    ("said", "error", "place"),
    [
        ("Compiling\nerror[E1]: no\n --> src/a.rs:3:5", "error[E1]: no", 3),
        (
            "/scratch/parts/src/a.rs:7:0: unbound\n  in: x",
            "/scratch/parts/src/a.rs:7:0: unbound",
            7,
        ),
        ("src/a.rs:1: warning\nsrc/a.rs(9,1): Error: no", "src/a.rs(9,1): Error: no", 9),
        ("Exception\n  at P.Main() in /parts/src/a.rs:line 4", "Exception", 4),
        ("", "", None),
    ],
)
def test_the_first_error_and_its_place(said, error, place):
    frames = (("src/a.rs", place),) if place else ()
    assert complaints.first_error(said, ["src/a.rs", "a.c"]) == (error, frames)


def test_the_output_of_a_failed_build_is_shown_from_its_first_error(tmp_path):
    stage = part1(program(tmp_path, build="seq 1000; echo error: no; echo why; false"))
    assert stage["examples"][0]["printed"] == "error: no\nwhy"


@pytest.mark.parametrize("commands", [{"build": "no-such-tool a"}, {"run": "no-such-tool a"}])
def test_a_missing_toolchain_is_not_graded(commands, tmp_path, sandbox):
    said = refusal(program(tmp_path, **commands), "--sandbox", sandbox)
    assert "needs a tool that was not found" in said and "no-such-tool" in said


def test_a_missing_file_of_its_own_is_the_candidates(tmp_path):
    stage = part1(program(tmp_path, run="./main"))
    assert stage["status"] == "error" and "./main" in stage["diagnosis"]


def test_a_build_has_the_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PER_BUILD", 0.5)
    assert "did not finish in 0.5 s" in refusal(program(tmp_path, build="sleep 60"))
    monkeypatch.setattr(limits, "PER_BUILD", 60)
    monkeypatch.setattr(limits, "FILE_SIZE", 50_000)
    line = "head -c 40000 /dev/zero >a; cp a b"
    assert "left more than" in part1(program(tmp_path, build=line))["diagnosis"]


def archive(*names):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as tar:
        for name in names:
            member = tarfile.TarInfo(name)
            member.size = 1
            tar.addfile(member, io.BytesIO(b"x"))
    return io.BytesIO(stream.getvalue())


def test_only_plain_files_inside_the_folder_come_out_of_a_build(monkeypatch):
    names = ("./a/b", "../c", "/d", "./../e", ".//f", "./C:g", "./..\\h")
    assert build.unpack(archive(*names)) == {"a/b": b"x"}
    monkeypatch.setattr(limits, "FILE_SIZE", 1)
    for stream in (archive("./a", "./b"), io.BytesIO(b"no archive")):
        with pytest.raises(Stopped):
            build.unpack(stream)


# Toolchains


def test_a_toolchain_in_a_home_folder_is_shown_and_nothing_beside_it(
    tmp_path, monkeypatch, sandbox
):
    home, secret = tmp_path / "home", tmp_path / "home/.tool/credentials"
    real = home / ".versions/1/bin/tool"
    write(home, {".tool/credentials": "", ".versions/1/lib/main.sh": MISSING})
    install(real.parent, "tool", f"cp {real.parent.parent}/lib/main.sh made.sh", monkeypatch)
    install(home, ".tool/bin/rustup", f'[ "$1" = which ] && echo {real}', monkeypatch)
    (home / ".tool/bin/tool").symlink_to("rustup")
    hidden = f" && ! cat {secret}" if sandbox == "require" else ""
    program(tmp_path / "work", build=f"tool{hidden}", run="sh made.sh")
    assert part1(tmp_path / "work", "--sandbox", sandbox)["status"] == "not_started"


@pytest.mark.parametrize(
    ("tool", "needed"),
    [
        (".sdkman/candidates/tool/1/bin/tool", ".sdkman/candidates/tool/1/conf/main.sh"),
        (".linuxbrew/Cellar/tool/1/bin/tool", ".linuxbrew/opt/library/lib/main.sh"),
    ],
)
@pytest.mark.parametrize("sandbox", ["require"], indirect=True)
def test_a_tool_from_sdkman_or_homebrew_has_its_files(tool, needed, tmp_path, monkeypatch, sandbox):
    write(tmp_path, {needed: MISSING})
    install(tmp_path, tool, f"exec sh {tmp_path / needed}", monkeypatch)
    program(tmp_path / "work", run="tool")
    assert part1(tmp_path / "work", "--sandbox", sandbox)["status"] == "not_started"


def test_source_in_a_folder_called_bin_is_kept(tmp_path):
    program(tmp_path, "", run="sh bin/main.sh", files={"bin/main.sh": MISSING})
    assert part1(tmp_path)["status"] == "not_started"


@pytest.mark.parametrize("folder", ["bin", ".local/bin", ""])
def test_a_program_in_the_home_folder_shows_only_itself(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert toolchain.files_of(tmp_path / folder / "tool") == [tmp_path / folder / "tool"]


@pytest.mark.parametrize("sandbox", ["require"], indirect=True)
def test_a_toolchain_that_fails_in_the_sandbox_is_not_graded(tmp_path, monkeypatch, sandbox):
    data = write(tmp_path / "data", {"main.sh": MISSING})
    install(tmp_path, "tool/bin/tool", f"exec sh {data}/main.sh", monkeypatch)
    program(tmp_path / "work", run="tool")
    said = refusal(tmp_path / "work")
    assert "does not tell its version" in said and said.count("main.sh") == 1
    monkeypatch.setenv("HANDKATA_TOOLS", str(data))
    assert part1(tmp_path / "work")["status"] == "not_started"


def test_the_settings_of_toolchains_are_shown_and_no_others(tmp_path):
    needed = ["etc/groovy", "etc/ldc2.conf", "etc/nim", "var/lib/ghc"]
    needed += ["etc/php/8.2/cli", "etc/php/8.2/mods-available"]
    private = ["etc/maven", "etc/npmrc", "etc/passwd", "etc/php/8.2/fpm", "var/lib/mysql"]
    write(tmp_path, dict.fromkeys(needed + private, ""))
    assert set(toolchain.settings_in(tmp_path)) == {tmp_path / name for name in needed}


@pytest.mark.parametrize("sandbox", ["require"], indirect=True)
def test_the_sandbox_has_a_list_of_users_with_nobody_in_it(tmp_path, sandbox):
    program(tmp_path, build='test -r /etc/passwd && ! grep -v "^#" /etc/passwd')
    assert part1(tmp_path, "--sandbox", sandbox)["status"] == "not_started"


def test_a_jvm_keeps_its_heap_within_the_limit_and_says_nothing_of_it(tmp_path, need_tools):
    need_tools("java")
    code = """class Main { public static void main(String[] args) {
        System.err.println(Runtime.getRuntime().maxMemory()); } }"""
    stage = part1(program(tmp_path, run="java Main.java", files={"Main.java": code}))
    assert 0.6 < int(stage["examples"][0]["printed"]) / limits.MEMORY < 0.8


def test_a_working_toolchain_leaves_the_error_to_the_candidate(tmp_path, monkeypatch):
    install(tmp_path, "tool/bin/tool", '[ "$1" = version ]', monkeypatch)
    stage = part1(program(tmp_path / "work", build="tool main.x"))
    assert "building with `tool main.x` failed: exit code 1" in stage["diagnosis"]
    assert "a folder that HANDKATA_TOOLS does not name" in stage["diagnosis"]


def test_the_row_of_languages_says_what_is_needed(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UserError, match="Only the example needs Racket"):
        OTHER.tools()
    monkeypatch.setattr(os, "defpath", "")
    with pytest.raises(UserError, match="started with sh"):
        OTHER.tools()


def test_the_example_is_built_and_passes(need_tools):
    need_tools("other")
    assert grade(SOLUTIONS / "other", "jokers")["jokers"]["status"] == "passed"


# Talking to it


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ("debug 1", "replied `debug 1`. Expected ok→VALUE, or invalid"),
        ("ok one pair", "replied `ok one pair`. Expected ok→VALUE, or invalid"),
        (r"ok\t[\ta", "replied `ok→[→a`. Expected ok→VALUE, with exactly one value"),
        (r"invalid\tshort", "replied `invalid→short`. Expected invalid→NAME→MESSAGE"),
        ("", "replied an empty line"),
    ],
)
def test_a_bad_reply_is_shown_beside_its_request(reply, said, tmp_path):
    stage = part1(program(tmp_path, rf"echo ready; read -r line; printf '{reply}\n'; sleep 60"))
    assert stage["status"] == "error" and said in stage["diagnosis"]
    assert "broke the protocol: to `hand_type→" in stage["diagnosis"]
    assert "Next: fix the reply in part1; PROTOCOL.md" in run("grade", tmp_path).output


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("echo Hello", "it wrote `Hello`. Expected `ready`"),
        ("echo 'main.sh:1: error: no' >&2; exit 1", "error: no) at main.sh, line 1"),
        ("echo ready; read -r line; echo out of memory >&2; exit 1", "memory is 2 GiB"),
        (r"printf 'fatal\tBad\tstart\n'", "gave Bad: start"),
    ],
)
def test_a_program_that_stops(script, said, tmp_path):
    stage = part1(program(tmp_path, script))
    assert stage["status"] == "error" and said in stage["diagnosis"]


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("cat >/dev/null; echo ready", "Flush after each line"),
        ("echo ready; sed 's/.*/ok/'", "Flush after each line"),
        ("printf ready; cat >/dev/null", "`ready` without a line end"),
        ("cat >/dev/null", "Write `ready` first"),
        ("echo ready; sleep 60", "Look for a sleep"),
    ],
)
def test_a_program_that_waits(script, said, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PER_LOAD", 0.5)
    monkeypatch.setattr(limits, "PER_CALL", 0.5)
    if "sleep" in script:
        monkeypatch.setattr(conversation, "LAST_WORDS", 0.1)
    report = grade(program(tmp_path, script), "part1", "part2")
    assert list(statuses(report).values()) == ["timeout", "timeout"]
    assert said in report["part1"]["diagnosis"]


@pytest.mark.parametrize(("rest", "printed"), [("echo no a.dll >&2", "no a.dll"), ("sleep 60", "")])
def test_a_wrong_first_line_is_shown_with_standard_error(rest, printed, tmp_path, monkeypatch):
    monkeypatch.setattr(conversation, "LAST_COMPLAINT", 60 if printed else 0.1)
    stage = part1(program(tmp_path, f"echo Possible reasons:; cat >/dev/null; {rest}"))
    assert "it wrote `Possible reasons:`" in stage["diagnosis"]
    assert stage["examples"][0]["printed"] == printed
