"""A report's calls and values are code: pasted into a test, they run and agree."""

import subprocess
import sys
from typing import NamedTuple

import pytest

from grader.common.text import printable
from grader.kata.rulebook import Rulebook
from grader.kata.rules import STANDARD
from grader.kata.stages import CODING, FUNCTIONS
from grader.languages.registry import LANGUAGES
from grader.languages.typescript import compiler
from grader.languages.typescript.notation import module_name
from grader.model.stage import InvalidInput
from tests.helpers import model_files, write

RULEBOOK = Rulebook(STANDARD, any_size=False)
ODD_TEXTS = ["\0", "\x7f", "\r\n\t", '"\\', "\\u0022", "Ł", "\u2028", "\U00020441", "\U000e0001"]
TYPESCRIPT = """\
const assert = require("node:assert/strict");
const fs = require("node:fs");
const ts = require("./compiler.cjs");
require.extensions[".ts"] = (module, file) =>
  module._compile(ts.transpile(fs.readFileSync(file, "utf8"), { module: 1, target: 9 }), file);
"""


class Form(NamedTuple):
    """A program with a place for tests, and each kind of test."""

    file: str
    program: str
    gives: str
    rejects: str
    runs: str
    spells: str  # the literal has these code points
    commands: list[list[str]]


FORMS = {
    "python": Form(
        "pasted.py",
        "import pytest\n" + "".join(f"from {s.module} import *\n" for s in CODING) + "TESTS",
        "{before}assert {call} == {value}",
        "with pytest.raises({error}): {before}{call}",
        "{call}",
        "assert list(map(ord, {literal})) == [{codes}]",
        [[sys.executable, "pasted.py"]],
    ),
    "java": Form(
        "Pasted.java",
        """package kata;
        import java.util.*;
        class Pasted {
            interface Code { void run() throws Exception; }
            static void assertThrows(Class<?> error, Code code) {
                try { code.run(); } catch (Exception e) { if (error.isInstance(e)) return; }
                throw new AssertionError();
            }
            static void same(long a, long b) { assert a == b; }
            static void same(Object a, Object b) { assert a.equals(b); }
            public static void main(String[] args) throws Exception { TESTS }
        }""",
        "{{ {before}same({value}, {call}); }}",
        "assertThrows({error}.class, () -> {{ {before}{call}; }});",
        "{call};",
        "assert Arrays.equals({literal}.codePoints().toArray(), new int[] {{{codes}}});",
        [
            ["javac", "-encoding", "UTF-8", "-d", "out", "@files"],
            ["java", "-ea", "-cp", "out", "kata.Pasted"],
        ],
    ),
    "typescript": Form(
        "pasted.cjs",
        TYPESCRIPT
        + "".join(f'Object.assign(globalThis, require("./{module_name(s)}"));\n' for s in CODING)
        + "TESTS",
        "{{ {before}assert.deepEqual({call}, {value}); }}",
        "assert.throws(() => {{ {before}{call}; }}, {error});",
        "{call};",
        "assert.deepEqual([...{literal}].map((c) => c.codePointAt(0)), [{codes}]);",
        [["node", "pasted.cjs"]],
    ),
    "go": Form(
        "pasted_test.go",
        'package kata\nimport ("reflect"; "testing")\nfunc TestPasted(t *testing.T) {\nTESTS\n}',
        "{{ {before}got, err := {call}; want := got; want = {value}; "
        "if err != nil || !reflect.DeepEqual(got, want) {{ t.Error(got, err) }} }}",
        "{{ {before}_, err := {call}; if err == nil {{ t.Error() }} }}",
        "{call}",
        "if {literal} != string([]rune{{{codes}}}) {{ t.Error() }}",
        [["go", "test", "."]],
    ),
}


def some_cases():
    """A few short cases of each check."""
    for check in (check for stage in CODING for check in stage.checks if check.kind == "graded"):
        cases = [args for args in RULEBOOK.cases(check, 1)[:200] if len(repr(args)) < 600]
        yield from ((check.function, args) for args in [*cases[:2], *cases[-2:]])
    yield from ((FUNCTIONS["hand_type"], (f"A{text}A",)) for text in ODD_TEXTS)


def pasted(notation, form, function, args):
    *steps, call = printable(notation.call(function, args)).split("; ")
    code = {"before": "".join(f"{step}; " for step in steps), "call": call}
    try:
        expected = RULEBOOK.solution(function)(*args)
    except InvalidInput:
        return form.rejects.format(**code, error=notation.error(function))
    value = printable(notation.value(function, expected)).split(", then ")[-1]
    if function.name in ("best_five", "best_and_worst_poker_style"):
        return form.runs.format(call=call)  # several answers are right
    return form.gives.format(**code, value=value)


@pytest.mark.slow
@pytest.mark.parametrize(
    "language",
    [pytest.param(name, marks=[] if name == "python" else pytest.mark.toolchain) for name in FORMS],
)
def test_printed_examples_run(language, need_tools, tmp_path):
    need_tools(language)
    notation, form, files = LANGUAGES[language].notation, FORMS[language], model_files(language)
    tests = [pasted(notation, form, *case) for case in some_cases()]
    for text in ODD_TEXTS:
        codes = ", ".join(str(ord(character)) for character in text)
        tests.append(form.spells.format(literal=printable(notation.literal(text)), codes=codes))
    files[form.file] = form.program.replace("TESTS", "\n".join(tests))
    files |= {"files": "\n".join(files), "go.mod": "module kata\ngo 1.21\n"}
    if language == "typescript":
        files["compiler.cjs"] = compiler.installed()
    if language == "python":
        files = {name: text.replace("from .", "from ") for name, text in files.items()}
    write(tmp_path, files)

    for command in form.commands:
        ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert ended.returncode == 0, (ended.stdout + ended.stderr)[-2000:]
