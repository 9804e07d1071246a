"""The files of the static site."""

import gzip
import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from ..common.errors import UserError
from ..common.folders import GRADER, PARTS, SOLUTIONS
from ..common.templates import fill_template
from ..source.files import under
from .libraries import libraries, zipped

PAGE = Path(__file__).parent / "page"
INDEX = "index.html"
MARK = b"<title>handkata practice</title>"
NOT_IN_THE_PAGE = {"__pycache__", "cli", "review", "portal", "rounds", "page", "pinned"}
PACKED = ".gzip"  # not .gz, which some hosts tell the browser to unpack


def site_files() -> dict[str, bytes]:
    """What Python needs is compressed here, since a plain host may not do that."""
    given = libraries()
    python = under(given, "pyodide") | {"packages.zip": zipped(under(given, "python") | ours())}
    files = {
        f"python/{name}{PACKED}": gzip.compress(data, compresslevel=6, mtime=0)
        for name, data in python.items()
    }
    sizes = {name: len(data) for name, data in files.items()}
    modules = {name.removesuffix(".js"): f"./editor/{name}" for name in under(given, "editor")}
    imports = json.dumps({"imports": modules})
    checksum = b64encode(sha256(imports.encode()).digest()).decode()
    index = fill_template(PAGE / INDEX, imports=imports, checksum=checksum, sizes=json.dumps(sizes))
    files |= {name: given[name] for name in given if name.startswith(("editor/", "licences/"))}
    files |= {path.name: path.read_bytes() for path in PAGE.iterdir()}
    return files | {INDEX: index.encode()}


def ours() -> dict[str, bytes]:
    """This package, as it is installed."""
    files = {}
    for folder, place in [(GRADER, ""), (PARTS, "parts/"), (SOLUTIONS, "solutions/")]:
        for path in folder.rglob("*"):
            inner = path.relative_to(folder)
            if path.is_file() and NOT_IN_THE_PAGE.isdisjoint(inner.parts):
                files[f"handkata/{place}{inner.as_posix()}"] = path.read_bytes()
    return files


def require_room(folder: Path) -> None:
    """An earlier site may be replaced, but nothing else."""
    index = folder / INDEX
    is_ours = index.is_file() and MARK in index.read_bytes()
    if folder.exists() and any(folder.iterdir()) and not is_ours:
        raise UserError(f"{folder} is not empty. Give --out a new folder.")


def write_site(folder: Path) -> None:
    require_room(folder)
    for name, data in site_files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
