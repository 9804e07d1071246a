"""Which version the work asks for, and which installed toolchain it gets."""

import os
import sys
from types import SimpleNamespace

import pytest

from grader.languages.go import constraints
from grader.languages.registry import LANGUAGES, open_submission
from grader.languages.toolchains import Toolchains, Wanted
from tests.helpers import SWAP, flat, run, solution, write

CODE = {
    "java": {"src/main/java/Part1.java": "class Part1 { }"},
    "typescript": {"src/part1.ts": "let a;"},
    "go": {"part1.go": "package kata"},
    "python": {"part1.py": "a = 1"},
}


@pytest.mark.parametrize(
    ("language", "name", "text", "version"),
    [
        ("java", "pom.xml", "<maven.compiler.release>21</maven.compiler.release>", (21,)),
        ("java", "pom.xml", "<source>1.8</source><!-- <release>25</release> -->", (8,)),
        ("java", "pom.xml", "<jdk> 22 </jdk><release>${jdk}</release><version>99</version>", (22,)),
        ("java", "pom.xml", "<java.version>21</java.version>", (21,)),
        ("java", "pom.xml", "<version>21</version>", ()),
        ("java", "build.gradle.kts", "languageVersion = JavaLanguageVersion.of(25)", (25,)),
        ("java", "build.gradle", "sourceCompatibility = JavaVersion.VERSION_21", (21,)),
        ("java", "build.gradle", "sourceCompatibility = '21'\n// release = 25", (21,)),
        ("java", "build.gradle", "options.release.set(23)", (23,)),
        ("typescript", "package.json", '{"engines": {"node": ">=22"}}', (22,)),
        ("typescript", "package.json", '{"engines": {"node": "^24 || ^20.11.1"}}', (20, 11)),
        ("typescript", "package.json", '{"engines": {"node": "<25 >= v22.x"}}', (22,)),
        ("typescript", "package.json", '{"engines": {"node": "*"}}', ()),
        ("typescript", "package.json", '{"engines": ["node"]}', ()),
        ("go", "go.mod", "module a\n\ngo 1.24.2\n\ntoolchain go1.99.0", (1, 24)),
        ("go", "tools/go.mod", "module a\n\ngo 1.99", ()),
        ("python", "pyproject.toml", '[project]\nrequires-python = "<4,>=3.12"', (3, 12)),
    ],
)
def test_the_version_that_a_project_asks_for(language, name, text, version, tmp_path):
    work = open_submission(str(write(tmp_path, CODE[language] | {name: text, "NOTES.md": ""})))
    assert LANGUAGES[language].layout(work).wanted_version().version == version


@pytest.mark.skipif(sys.platform == "win32", reason="needs programs without a suffix")
@pytest.mark.parametrize(("wanted", "chosen"), [((2,), 2), ((3,), 5), ((9,), 5), ((), 5)])
def test_the_usual_toolchain_if_it_is_new_enough_or_else_the_newest(
    wanted, chosen, tmp_path, monkeypatch
):
    def examine(program):
        with open(program) as file:
            return SimpleNamespace(version=(int(file.read()),))

    programs = {"usual/tool": "2", "later/tool": "3", "homes/a/bin/tool": "5"}
    for name in programs:
        (write(tmp_path, programs) / name).chmod(0o755)
    monkeypatch.setenv("PATH", os.pathsep.join(str(tmp_path / n) for n in ("usual", "later")))
    toolchains = Toolchains("Tool", "tool", (1,), "", examine, (f"{tmp_path}/homes/*",))
    assert toolchains.choose(Wanted(wanted)).version == (chosen,)


def test_work_for_a_newer_toolchain_may_pass_but_never_fails(tmp_path):
    files = {"pyproject.toml": 'requires-python = ">=3.99"', "part1.py": solution("part1")}
    assert run("grade", write(tmp_path, files), "--stage", "part1").exit_code == 0
    write(tmp_path, {"part1.py": solution("part1", SWAP)})
    result = run("grade", tmp_path, "--stage", "part1")
    assert result.exit_code == 2
    assert "pyproject.toml asks for Python 3.99" in flat(result.stderr)


def test_an_unknown_name_of_pythons_library_comes_with_the_version(tmp_path):
    write(tmp_path, {"part1.py": "from itertools import tomorrow"})
    assert "in the standard library of Python 3." in flat(run("grade", tmp_path).output)


@pytest.mark.parametrize(
    ("line", "is_built"),
    [
        ("//go:build ignore", False),
        ("//go:build !ignore", True),
        ("//go:build gc && go1.21", True),
        ("//go:build cgo || !(gc && !plan9)", False),
        ("//go:build (plan9 || gc) && !!gc", True),
        ("// +build plan9 gc,!cgo", True),
        ("// +build gc\n// +build plan9", False),
        ("package a\n//go:build ignore", True),
    ],
)
def test_a_build_constraint_of_go(line, is_built):
    assert constraints.needs_other_tags(f"{line}\n\npackage a") != is_built
