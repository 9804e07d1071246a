"""Get Pyodide, the editor and the wheels, once. `pinned/` has their versions and checksums."""

import io
import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from ..common.cache import fetched
from ..common.errors import UserError

PINNED = Path(__file__).parent / "pinned"
PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]
PYODIDE += ["python_stdlib.zip"]
FOR_NODE = ("pyodide", "ws", "@types/emscripten")  # in the lock file, but no part of the editor
NPM = ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--no-bin-links", "--loglevel=error"]
PIP = ["-m", "pip", "download", "--quiet", "--no-deps", "--require-hashes", "--only-binary=:all:"]
PIP += ["--python-version=3.14", "--platform=manylinux2014_x86_64", "-r", "requirements.txt"]
DOWNLOAD_SECONDS = 600


def libraries() -> dict[str, bytes]:
    """The files of the folders editor/, pyodide/, python/ and licences/."""
    version = sha256(b"".join(path.read_bytes() for path in sorted(PINNED.glob("*.*"))))
    name = f"practice-{version.hexdigest()[:16]}.zip"
    return unzipped(fetched(name, "", "Pyodide, the editor and pytest", fetch))


def fetch(folder: Path) -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise UserError("The page needs npm once, to get Pyodide and the editor. Put npm on PATH.")
    shutil.copytree(PINNED, folder, dirs_exist_ok=True)
    run("npm", [npm, *NPM], folder)
    run("pip", [sys.executable, *PIP], folder)
    modules = folder / "node_modules"
    files = {f"pyodide/{name}": (modules / "pyodide" / name).read_bytes() for name in PYODIDE}
    for path in [*modules.glob("*/package.json"), *modules.glob("@*/*/package.json")]:
        package = json.loads(path.read_bytes())
        if (name := package["name"]) not in FOR_NODE:
            start = package.get("module") or package["exports"]["import"]
            files[f"editor/{name}.js"] = (path.parent / start).read_bytes()
            files[f"licences/{name}.txt"] = path.with_name("LICENSE").read_bytes()
    for wheel in folder.glob("*.whl"):
        inside = unzipped(wheel.read_bytes())
        files |= {f"python/{name}": inside[name] for name in inside if not name.endswith(".so")}
    return zipped(files, zipfile.ZIP_DEFLATED)


def run(tool: str, words: list[str], folder: Path) -> None:
    try:
        ended = subprocess.run(words, cwd=folder, capture_output=True, timeout=DOWNLOAD_SECONDS)
    except subprocess.TimeoutExpired:
        problem = f"no answer in {DOWNLOAD_SECONDS} s"
    else:
        if ended.returncode == 0:
            return
        problem = " ".join(ended.stderr.decode(errors="replace").split())[:400]
    raise UserError(f"{tool} could not get what the page needs ({problem}).")


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {each.filename: archive.read(each) for each in archive.filelist if not each.is_dir()}


def zipped(files: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    """The same files give the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], compression)
    return stream.getvalue()
