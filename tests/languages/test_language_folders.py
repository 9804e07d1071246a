"""A language is one folder. What two of them share is in a module beside the folders."""

import re

import pytest

from grader.common.folders import GRADER
from grader.languages.registry import LANGUAGES

FOLDERS = [path.parent for path in GRADER.glob("languages/*/language.py")]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_no_language_imports_another(folder):
    code = "\n".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.py"))
    imported = set(re.findall(r"from (?:\.{2,}|[\w.]*languages\.)(\w+)", code))
    assert "interface" in imported
    assert not imported & set(LANGUAGES) - {folder.name}
