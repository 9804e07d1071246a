"""Get the TypeScript compiler once, and turn TypeScript into JavaScript with it."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ...common.cache import cache_folder, keep
from ...common.errors import UserError
from ...runner import limits
from ...runner.launch import run_tool
from ...runner.sandbox import Sandbox
from .node import HOW_TO_GET, Node

VERSION = "5.9.3"
PACKAGE = f"typescript@{VERSION}"
SHA512 = "jl1vZzPDinLr9eUt3J/t7V6FgNEw9QjvBPdysz9KfQDD41fQrC2Y4vKQdiaUpFT4bXlb1RHhLpp8wtm6M5TgSw=="
IN_PACKAGE = "package/lib/typescript.js"
DRIVER = Path(__file__).parent / "driver"
DOWNLOAD_SECONDS = 300


def transpile(
    node: Node, code: Mapping[str, str], sandbox: Sandbox, time_scale: float
) -> dict[str, object]:
    """What transpile.cjs makes of each file. Nothing of the candidate's runs."""
    compiler, seconds = installed(), limits.PER_BUILD * time_scale
    bytecode = compiler.with_suffix(f".node{node.version}.bin")
    mounts = {f"/handkata/{path.name}": path for path in (compiler, bytecode) if path.exists()}
    command = node.command("transpile.cjs", *(sandbox.place(mounts[at], at) for at in mounts))
    files = {
        "transpile.cjs": (DRIVER / "transpile.cjs").read_bytes(),
        "sources.json": json.dumps(code).encode(),
    }
    run = run_tool(command._replace(mounts=mounts), sandbox, files, seconds, "out")
    if run.code is None:
        raise UserError(f"{PACKAGE} did not finish in {seconds:g} s. Try a higher --time-scale.")
    if run.code != 0:
        raise UserError(f"The compiler {compiler} failed: {run.output[-500:]}")
    if "bytecode" in run.files:
        keep(bytecode.name, run.files["bytecode"])
    modules: dict[str, object] = json.loads(run.files["modules.json"])
    return modules


def installed() -> Path:
    """The compiler's one file, in the user's cache."""
    folder = cache_folder()
    path = folder / f"typescript-{VERSION}.cjs"
    if not path.exists():
        from filelock import FileLock  # slow to import

        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"), tempfile.TemporaryDirectory(dir=folder) as temporary:
            if not path.exists():  # another grader may have held the lock
                print(f"Getting {PACKAGE} with npm, once, into {folder}.", file=sys.stderr)
                unpack(download(Path(temporary))).replace(path)
    return path


def download(folder: Path) -> Path:
    """npm works in an empty folder, so it reads the user's settings and no submission's."""
    npm = shutil.which("npm")
    if not npm:
        raise UserError(f"TypeScript needs npm once, to get {PACKAGE}. {HOW_TO_GET}")
    words = [npm, "pack", PACKAGE, "--ignore-scripts", "--loglevel=error", f"--prefix={folder}"]
    try:
        run = subprocess.run(words, cwd=folder, capture_output=True, timeout=DOWNLOAD_SECONDS)
        problem = " ".join(run.stderr.decode(errors="replace").split())[:300]
    except subprocess.TimeoutExpired:
        problem = f"no answer in {DOWNLOAD_SECONDS} s"
    archive = folder / f"typescript-{VERSION}.tgz"
    if not archive.exists():
        raise UserError(f"npm could not get {PACKAGE} ({problem}). Check the network and retry.")
    return archive


def unpack(archive: Path) -> Path:
    import base64  # these are needed only once
    import hashlib
    import tarfile

    if hashlib.sha512(archive.read_bytes()).digest() != base64.b64decode(SHA512):
        raise UserError(
            f"What npm gave as {PACKAGE} has the wrong checksum, so it is not used. "
            "Check `npm config get registry`."
        )
    with tarfile.open(archive) as tar:
        member = tar.extractfile(IN_PACKAGE)
        assert member
        archive.with_suffix(".cjs").write_bytes(member.read())
    return archive.with_suffix(".cjs")
