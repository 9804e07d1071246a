"""Give Python files back the form that an upload, an editor or a notebook took from them."""

import codecs
import json
import posixpath
import re

from ...common.text import decode_code
from ...kata.stages import CODING
from ...source.files import Files
from .syntax import written_names

MODULES = "|".join(stage.module for stage in CODING)
RENAMED = re.compile(rf"(?i)({MODULES})(?:-\d+| ?\(\d+\))?\.py")  # part1-1.py, Part1 (2).PY
FUNCTIONS = {function.name for stage in CODING for function in stage.functions}


def repaired(files: Files) -> Files:
    found: Files = {}
    for name, data in files.items():
        if name.lower().endswith(".py"):
            name = name if name[:-3] + ".py" in files else name[:-3] + ".py"
            if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # Python cannot read it
                data = decode_code(data).encode()
        found[name] = data
    return with_own_names(with_notebooks(found))


def work_in(data: bytes) -> set[str]:
    return FUNCTIONS & written_names(decode_code(data))


def with_notebooks(files: Files) -> Files:
    """A notebook becomes a .py file if it has a stage's function that no .py file has written."""
    notebooks = [name for name in files if name.lower().endswith(".ipynb")]
    if not notebooks:
        return files
    written = {each for name in files if name.endswith(".py") for each in work_in(files[name])}
    for name in notebooks:
        code, target = code_cells(files[name]), posixpath.splitext(name)[0] + ".py"
        if work_in(code) - written and not work_in(files.get(target, b"")):
            files = {other: files[other] for other in files if other != name} | {target: code}
    return files


def code_cells(notebook: bytes) -> bytes:
    """The notebook's code, without the lines and cells that only Jupyter understands."""
    try:
        cells = [
            "".join(c["source"]) for c in json.loads(notebook)["cells"] if c["cell_type"] == "code"
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        return b""  # it stays a notebook, and is listed as a file that was not read
    cells = [cell for cell in cells if not re.match(r"\s*%%(?!time|capture|writefile)", cell)]
    code = re.sub(r"(?m)^([ \t]*)(?=%%?[a-z]|![a-z])", r"\1pass  # ", "\n\n".join(cells))
    return code.encode(errors="replace") + b"\n"


def with_own_names(files: Files) -> Files:
    """A stage's file gets its own name back, if it is the only one with work under that name."""
    versions: dict[str, list[str]] = {}
    for name in files:
        folder, base = posixpath.split(name)
        if found := RENAMED.fullmatch(base):
            versions.setdefault(posixpath.join(folder, f"{found[1].lower()}.py"), []).append(name)
    for own, names in versions.items():
        with_work = names if len(names) == 1 else [name for name in names if work_in(files[name])]
        if len(with_work) == 1 and with_work != [own]:
            files = {n: files[n] for n in files if n not in with_work} | {own: files[with_work[0]]}
    return files
