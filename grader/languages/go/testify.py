"""The one library that a candidate's tests may use. libraries/go.mod and go.sum pin it."""

import hashlib
import io
import shutil
import tempfile
import zipfile
from functools import partial
from pathlib import Path

from ...common.cache import cache_folder, fetched
from ...common.errors import UserError
from .toolchain import SETTINGS, Toolchain, ask

PINNED = Path(__file__).parent / "libraries"
PACKAGES = [f"github.com/stretchr/testify/{n}" for n in ("assert", "mock", "require", "suite")]


def archives(go: Toolchain) -> dict[str, Path]:
    """The compiled library, with all that it imports."""
    name = f"testify-{hashlib.sha256((PINNED / 'go.sum').read_bytes()).hexdigest()[:12]}"
    try:
        packed = fetched(f"{name}.zip", "", "testify for Go", partial(download, go))
        unpack(packed, cache_folder() / name)
    except (UserError, OSError, RuntimeError) as error:
        raise UserError(
            f"The tests import testify, which the grader cannot get. {error}"
        ) from error
    return go.archives([], "-C", str(cache_folder() / name))


def download(go: Toolchain, folder: Path) -> bytes:
    """Our module with its vendor folder, as a zip. Go checks all that it fetches against go.sum."""
    module = shutil.copytree(PINNED, folder / "module", copy_function=shutil.copyfile)
    online = {name: value for name, value in SETTINGS.items() if name not in ("GOENV", "GOPROXY")}
    online |= {"GOMODCACHE": str(folder / "cache"), "GOFLAGS": "-modcacherw", "GO111MODULE": "on"}
    ask(go.program, "mod", "vendor", "-C", str(module), settings=online)
    return Path(shutil.make_archive(str(module), "zip", module)).read_bytes()


def unpack(packed: bytes, folder: Path) -> None:
    """Write the files that are missing or damaged. Go's build cache needs them in a fixed place."""
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        files = {folder / n: archive.read(n) for n in archive.namelist() if not n.endswith("/")}
    for path, data in files.items():
        if not path.is_file() or path.read_bytes() != data:
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent) as temporary:
                Path(temporary, path.name).write_bytes(data)  # other graders never see half of it
                Path(temporary, path.name).replace(path)
