import zipfile
from pathlib import PurePosixPath

import pytest

from grader.languages.registry import LANGUAGES
from grader.languages.released_examples import BEFORE, as_released
from tests.helpers import CHECKOUT, run, write

# https://support.google.com/mail/answer/6590
BLOCKED = """ade adp apk appx appxbundle bat cab chm cmd com cpl diagcab diagcfg diagpkg dll dmg ex
ex_ exe hta img ins iso isp jar jnlp js jse lib lnk mde mjs msc msi msix msixbundle msp mst nsh pif
ps1 scr sct shb sys vb vbe vbs vhd vxd wsc wsf wsh xll"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_kit_holds_no_file_that_gmail_blocks(language, tmp_path):
    assert run("start", tmp_path / "kit.zip", "--language", language).exit_code == 0
    with zipfile.ZipFile(tmp_path / "kit.zip") as kit:
        suffixes = {PurePosixPath(name).suffix[1:] for name in kit.namelist()}
    assert "md" in suffixes and suffixes.isdisjoint(BLOCKED.split())


def test_a_released_typescript_kit_keeps_its_kind_of_examples(tmp_path):
    with zipfile.ZipFile(CHECKOUT / "tests/released/1.3.0.zip") as released:
        names = [name for name in released.namelist() if name.endswith(BEFORE)]
        old = {PurePosixPath(name).name: released.read(name).decode() for name in names}
    today = (CHECKOUT / "parts/typescript").glob("*.cjs")
    as_before = {as_released(path.name): as_released(path.read_text("utf-8")) for path in today}
    assert old.items() <= as_before.items()
    write(tmp_path / "src", {f"part1{BEFORE}": old[f"part1{BEFORE}"]})
    run("start", tmp_path, "--language", "typescript", "--through", "part2")
    examples = sorted(path.name for path in tmp_path.glob("src/*.test.*"))
    assert examples == [f"part1{BEFORE}", f"part2{BEFORE}"]
    assert ".cjs" not in (tmp_path / "README.md").read_text("utf-8")
