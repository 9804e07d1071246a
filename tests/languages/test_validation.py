"""The gaps in validation that each language invites fail, and the report says what they are."""

import tomllib
from pathlib import Path

import pytest

from tests.helpers import grade, model_files, write

GAPS = tomllib.loads(Path(__file__).with_name("validation.toml").read_text(encoding="utf-8"))
BUILDS = [pytest.mark.slow, pytest.mark.toolchain]
ROWS = [
    pytest.param(language, name, marks=[] if language == "python" else BUILDS)
    for language in GAPS
    for name in GAPS[language]
]


@pytest.mark.parametrize(("language", "name"), ROWS)
def test_a_gap_fails_only_on_invalid_input(language, name, need_tools, tmp_path):
    need_tools(language)
    gap, files = GAPS[language][name], model_files(language)
    assert gap["old"] in files[gap["file"]]
    files[gap["file"]] = files[gap["file"]].replace(gap["old"], gap["new"])

    stage = grade(write(tmp_path, files), gap["stage"])[gap["stage"]]

    failed = [check["label"] for check in stage["checks"] if check["status"] != "passed"]
    assert failed and all(label.startswith("invalid") for label in failed)
    assert gap["says"] in stage["diagnosis"]
