"""Get the TypeScript compiler once, and turn TypeScript into JavaScript with it."""

import base64
import hashlib
import json
import shutil
import subprocess
import tarfile
from collections.abc import Mapping
from pathlib import Path

from ...common.cache import fetched, keep, kept
from ...common.errors import UserError
from ...runner import limits
from ...runner.launch import run_tool
from ...runner.sandbox import Sandbox
from ..toolchains import shown
from .node import Node

VERSION = "5.9.3"
PACKAGE = f"typescript@{VERSION}"
SHA512 = "jl1vZzPDinLr9eUt3J/t7V6FgNEw9QjvBPdysz9KfQDD41fQrC2Y4vKQdiaUpFT4bXlb1RHhLpp8wtm6M5TgSw=="
IN_PACKAGE = "package/lib/typescript.js"
FILE_SHA256 = "3ae902c92cc44dace175c0e69e13a4b0899f6983c6121d76b9ab8dd5795e7675"
DRIVER = Path(__file__).parent / "driver"
DOWNLOAD_SECONDS = 300
KNOWN_TO_BE_GOOD = {".good.ts": "export const one: number = 1;"}


def transpile(
    node: Node, code: Mapping[str, str], options: object, sandbox: Sandbox, time_scale: float
) -> dict[str, object]:
    """What transpile.cjs makes of each file. Nothing of the candidate's runs."""
    bytecode = f"typescript-{VERSION}.node{shown(node.version)}.bin"
    files = {
        "transpile.cjs": (DRIVER / "transpile.cjs").read_bytes(),
        "job.json": json.dumps(
            {"sources": {**code, **KNOWN_TO_BE_GOOD}, "options": options}
        ).encode(),
        "compiler.cjs": installed(),
        "bytecode": kept(bytecode) or b"",
    }
    seconds = limits.PER_BUILD * time_scale
    run = run_tool(PACKAGE, node.command("transpile.cjs"), sandbox, files, seconds, "out")
    modules = json.loads(run.files["modules.json"]) if run.code == 0 else {}
    if not all("code" in modules.pop(name, {}) for name in KNOWN_TO_BE_GOOD):
        raise UserError(
            f"{PACKAGE} failed for a reason outside the submission: {run.output[-500:]}"
        )
    if "bytecode" in run.files:
        keep(bytecode, run.files["bytecode"])
    return dict(modules)


def installed() -> bytes:
    """The compiler's one file, from the user's cache. If it is damaged, it is fetched again."""
    name, what = f"typescript-{VERSION}.cjs", f"{PACKAGE} with npm"
    return fetched(name, FILE_SHA256, what, lambda folder: unpack(download(folder)))


def download(folder: Path) -> Path:
    """npm works in an empty folder, so it reads the user's settings and no submission's."""
    npm = shutil.which("npm")
    if not npm:
        raise UserError(f"TypeScript needs npm once, to get {PACKAGE}. Put npm on PATH.")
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


def unpack(archive: Path) -> bytes:
    if hashlib.sha512(archive.read_bytes()).digest() != base64.b64decode(SHA512):
        raise UserError(
            f"What npm gave as {PACKAGE} has the wrong checksum, so it is not used. "
            "Check `npm config get registry`."
        )
    with tarfile.open(archive) as tar:
        member = tar.extractfile(IN_PACKAGE)
        assert member
        return member.read()
