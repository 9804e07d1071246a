"""Fetch one commit of a repository, with the user's own credentials and never a prompt."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from ..common.errors import UserError
from ..common.kill import kill_tree
from .files import Files, read_zip

SECONDS = 120
NO_PROMPTS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
    "GIT_ALLOW_PROTOCOL": "https:http:ssh:git:file",
}


def is_url(source: str) -> bool:
    return bool(re.match(r"(git\+)?(https?|ssh|git|file)://|\w[\w.-]*@[\w.-]+:", source))


def without_secrets(text: str) -> str:
    return re.sub(r"(https?://)[^/@\s]+@", r"\1", text)


def read_repository(address: str) -> Files:
    """The files at `URL` or `URL#REF`. Nothing is checked out, so no hook or filter runs."""
    url, _, ref = address.removeprefix("git+").partition("#")
    source = without_secrets(address)
    if ref.startswith(("-", "+")) or ":" in ref:
        raise UserError(f"{ref!r} is not the name of a branch, a tag or a commit.")
    with tempfile.TemporaryDirectory(prefix="handkata-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        git(folder, source, "init", "--quiet", "--bare", ".")
        if re.fullmatch("[0-9a-f]{7,39}", ref):  # a short commit id cannot be fetched by name
            branches = "+refs/heads/*:refs/heads/*"
            git(folder, source, "fetch", "--quiet", "--tags", "--", url, branches)
        else:
            git(folder, source, "fetch", "--quiet", "--depth=1", "--", url, ref or "HEAD")
            ref = "FETCH_HEAD"
        (folder / "info").mkdir(exist_ok=True)
        (folder / "info" / "attributes").write_text("* -export-ignore -export-subst -filter\n")
        git(folder, source, "archive", "--format=zip", "--output=files.zip", ref)
        return read_zip(folder / "files.zip", source)


def git(folder: Path, source: str, *arguments: str) -> None:
    with tempfile.TemporaryFile() as messages:
        try:
            process = subprocess.Popen(
                ["git", *arguments],
                cwd=folder,
                env=os.environ | NO_PROMPTS | {"GIT_DIR": str(folder)},
                stdin=subprocess.DEVNULL,
                stdout=messages,
                stderr=messages,
                start_new_session=sys.platform != "win32",  # no terminal for ssh to ask on
            )
        except FileNotFoundError as error:
            raise UserError(f"Fetching {source} needs git, which is not installed.") from error
        try:
            code = process.wait(SECONDS)
        except subprocess.TimeoutExpired as error:
            raise UserError(f"Fetching {source} took more than {SECONDS} s.") from error
        finally:
            if process.poll() is None:
                kill_tree(process)
        if code:
            messages.seek(0)
            said = " ".join(without_secrets(messages.read(500).decode(errors="replace")).split())
            raise UserError(
                f"Cannot fetch {source}: {said} Check the address and the ref, and that "
                "`git clone` works for you without asking for anything."
            )
