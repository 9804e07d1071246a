"""What the page asks of Python, without a browser."""

import json
import subprocess
import sys
from base64 import b64decode, b64encode

import pytest

from tests.helpers import CHECKOUT, SWAP, grade, run, solution, statuses, write, zipped
from tests.practice.samples import HOUSE, PART1, SAMPLES, comparable, from_the_command, sample

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGALRM")
STANDARD = {"rules": "standard"}


def ask(method, **values):
    command = [sys.executable, "-m", "tests.practice.worker"]
    output = subprocess.check_output(
        command, input=json.dumps([method, values]).encode(), cwd=CHECKOUT
    )
    reply = json.loads(output)
    assert "traceback" not in reply, reply["traceback"]
    return reply.get("result") or reply["error"]


def load(path):
    return ask("load", name=path.name, data=b64encode(path.read_bytes()).decode())


def with_hand_type(body):
    return sample({"part1.py": f"def hand_type(hand):\n    {body}\ndef compare(a, b): 0"}, "part1")


@pytest.mark.parametrize("name", ["types swapped", "prints and crashes", "one test"])
def test_the_grade_is_that_of_the_command(name, tmp_path):
    graded = ask("grade", **SAMPLES[name])
    assert comparable(graded["report"]) == from_the_command(tmp_path, **SAMPLES[name])


def test_a_wrong_answer_links_to_its_function_and_prints_stay_text():
    code = solution("part1", SWAP) + "print('<b>hello')\n"
    html = ask("grade", **sample({"part1.py": code}, "part1"))["html"]
    line = code[: code.index("def compare")].count("\n") + 1
    assert f'data-file="part1.py" data-line="{line}"' in html
    assert html.count("&lt;b&gt;hello") == 1 and 'class="card"' in html


def test_an_endless_loop_is_stopped_at_its_line_and_its_output_is_cut():
    graded = ask("grade", **with_hand_type("while True: print('x' * 999)"), time_scale=0.1)
    (stage,) = graded["report"]["stages"]
    assert stage["status"] == "timeout" and "part1.py, line 2" in stage["diagnosis"]
    assert "... and more" in graded["html"] and len(graded["html"]) < 10_000


def test_code_that_breaks_python_gets_an_error_and_leaves_the_grader_whole():
    graded = ask("grade", **with_hand_type("import builtins; builtins.len = None"))
    assert statuses(graded["report"]) == {"part1": "error"}


@pytest.mark.parametrize("body", ['raise RuntimeError("can\'t start new thread")', "import winreg"])
def test_what_a_browser_lacks_is_no_failure(body):
    assert ask("grade", **with_hand_type(body)).startswith("part1 was not graded")


def test_grading_all_leaves_out_what_is_not_started_and_keeps_the_score_of_the_tests():
    alone = SAMPLES["one test"]
    part1, tests = comparable(ask("grade", **alone | {"ids": []})["report"])
    assert part1["id"] == "part1" and [tests] == comparable(ask("grade", **alone)["report"])


def test_a_file_runs_as_a_script_or_under_pytest():
    files = PART1 | {
        "a.py": "import part1\nif __name__ == '__main__':\n print('main')\n part1.hand_type('')",
        "b.py": "for _ in range(10**5): print('flood')",
        "test_a.py": "def test_it():\n    print('mine')\n    one = 1\n    assert one == 2",
    }
    script, flood, tests = (ask("run", files=files, name=n, **STANDARD) for n in list(files)[1:])
    assert script.startswith('main\nTraceback (most recent call last):\n  File "a.py", line 4')
    assert 'File "part1.py"' in script and "ValueError" in script
    assert flood.endswith("... and more") and len(flood) < 21_000
    assert "assert 1 == 2" in tests and "mine" in tests


def test_the_kit_is_that_of_start(tmp_path):
    run("start", tmp_path, "--rules", HOUSE)
    kit = ask("kit", rules=HOUSE.upper())
    assert kit["files"]["part1.md"] == (tmp_path / "part1.md").read_text("utf-8")
    assert (kit["rules"], len(kit["changes"])) == (HOUSE, 2)
    assert all(stage["hints"] and stage["answers"] for stage in kit["stages"])
    assert "right to left" in " ".join(kit["stages"][0]["statement"].split())
    assert "'flushes' is not a change" in ask("kit", rules="flushes")


def test_cards_are_explained_and_drawn():
    html = ask("explain", cards='"ah", "2h" 3h 4h 5h 10c kd', variant="plain", **STANDARD)
    assert "straight flush" in html and '<span class="card red">A&#9829;</span>' in html
    assert "where a rank should be" in ask("explain", cards="<b>", variant="plain", **STANDARD)


def test_a_download_is_a_kit_that_the_command_grades_and_that_loads_again(tmp_path):
    files = PART1 | {"tests/é.py": "# é\n"}
    path = tmp_path / "my-kata.zip"
    path.write_bytes(b64decode(ask("download", files=files, rules="swap=high-card:one-pair")))
    report = grade(path)
    assert report["rules"] == "swap=high-card:one-pair" and report["part1"]["status"] == "failed"
    assert load(path) == {"files": files, "rules": report["rules"], "notText": []}


def test_files_load_as_people_save_them(tmp_path):
    code = "# größer\ndef hand_type(hand):\n    return 1\n"
    saved = code.replace("\n", "\r\n").encode("utf-8-sig")
    single = load(write(tmp_path, {"part1.PY": saved}) / "part1.PY")
    assert single == {"files": {"part1.py": code}, "rules": None, "notText": []}
    files = {"a/b/part1.py": saved, "a/b/me.png": b"\x89PNG\0\0", "__MACOSX/a/._b": b"\0"}
    whole = load(zipped(tmp_path / "Work.ZIP", files))
    assert whole == {"files": {"part1.py": code}, "rules": "standard", "notText": ["me.png"]}


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("notes.txt", b"", "notes.txt is neither a zip of a kit nor a Python file"),
        ("cut.zip", b"PK\3\4", "cut.zip cannot be read as a zip"),
        ("java.zip", {"Part1.java": "class Part1 {}"}, "java.zip holds no work in Python"),
        ("large.py", b"#" * 1_000_001, "large.py holds more than 1,000,000 characters"),
        ("wide.py", "x = 1".encode("utf-16"), "wide.py is not text in UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_loaded_is_refused_with_its_cause(name, content, said, tmp_path):
    if isinstance(content, dict):
        zipped(tmp_path / name, content)
    else:
        write(tmp_path, {name: content})
    assert load(tmp_path / name).startswith(said)
