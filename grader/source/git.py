"""Fetch one commit of a repository, with the user's own credentials and never a prompt."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from ..common.errors import UserError
from ..common.kill import kill_group
from .contents import Contents, read_archive
from .names import is_skipped

SECONDS = 120
PAGE = re.compile(r"(?P<url>\w+://[^/]*/.+?)(/-)?/(tree|commit)/(?!tree/)(?P<rest>[^?]+?)/?(\?.*)?")
NO_PROMPTS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
    "GIT_ALLOW_PROTOCOL": "https:http:ssh:git:file",
}


def is_url(source: str) -> bool:
    """One letter before a colon is a drive on Windows, not a host."""
    schemes = r"(git\+)?(https?|ssh|git|file)://"
    return bool(re.match(rf"{schemes}|\w[\w.-]*@[\w.-]+:|\w[\w.-]+:(?!//)\S+$", source))


def without_secrets(text: str) -> str:
    return re.sub(r"(https?://)[^/@\s]+@", r"\1", text)


def split(address: str) -> tuple[str, str, str]:
    """The repository's URL, the REF of `URL#REF`, and the REST of a page's `URL/tree/REST`."""
    url, _, ref = address.removeprefix("git+").partition("#")
    page = PAGE.fullmatch(url)
    is_folder = url.startswith("file://") and os.path.isdir(unquote(url.removeprefix("file://")))
    if page and not is_folder and not url.endswith(".git"):
        return page["url"], "", unquote(page["rest"])
    return url, ref, ""


def name_of(address: str) -> str:
    return PurePosixPath(split(address)[0].rpartition(":")[2]).stem


@contextmanager
def fetched(address: str, depth: int) -> Iterator[tuple[Path, str, str]]:
    """Gives a bare repository, the commit's name in it, and the folder that the address means."""
    url, ref, rest = split(address)
    source, inside = without_secrets(address), ""
    with tempfile.TemporaryDirectory(prefix="handkata-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        git(folder, source, "init", "--quiet", "--bare", ".")
        if rest:
            ref = ref_in(rest, git(folder, source, "ls-remote", "--heads", "--tags", "--", url))
            inside = rest.removeprefix(ref).strip("/")
        yield folder, fetch(folder, source, url, ref, depth), inside


def read_repository(address: str) -> Contents:
    """Nothing is checked out, so no hook or filter runs."""
    with fetched(address, depth=1) as (folder, commit, inside):
        source, tree = without_secrets(address), f"{commit}:{inside}"
        (folder / "info").mkdir(exist_ok=True)
        (folder / "info" / "attributes").write_text("* -export-ignore -export-subst -filter\n")
        any_name = ("-c", "core.protectNTFS=false")  # or a name that Windows forbids stops git
        git(folder, source, *any_name, "archive", "--format=zip", "--output=files.zip", tree)
        contents = read_archive(folder / "files.zip", source)
        contents.unread |= submodules(git(folder, source, "ls-tree", "-r", "-z", tree))
        return contents


def ref_in(rest: str, remote_refs: str) -> str:
    """The branch, tag or commit that `rest` starts with. A branch's name may hold slashes."""
    names = re.findall(r"(?m)\trefs/(?:heads|tags)/(\S+)", remote_refs)
    fitting: list[str] = [name for name in names if f"{rest}/".startswith(f"{name}/")]
    return max(fitting, key=len, default=rest.partition("/")[0])


def fetch(folder: Path, source: str, url: str, ref: str, depth: int) -> str:
    """Fetch a commit, and return a name for it."""
    if ref.startswith(("-", "+")) or ":" in ref or "\0" in ref:
        raise UserError(f"{ref!r} is not the name of a branch, a tag or a commit.")
    if re.fullmatch("[0-9a-f]{7,39}", ref):  # a short commit id cannot be fetched by name
        git(folder, source, "fetch", "--quiet", "--tags", "--", url, "+refs/heads/*:refs/heads/*")
        return ref
    git(folder, source, "fetch", "--quiet", f"--depth={depth}", "--", url, ref or "HEAD")
    return "FETCH_HEAD"


def submodules(tree: str) -> dict[str, str]:
    names = [line.partition("\t")[2] for line in tree.split("\0") if line.startswith("160000 ")]
    cause = "is a git submodule: its files are in another repository. Ask for that one."
    return {name: f"{name} {cause}" for name in names if not is_skipped(name, ())}


def git(folder: Path, source: str, *arguments: str) -> str:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as messages:
        try:
            process = subprocess.Popen(
                ["git", *arguments],
                cwd=folder,
                env=os.environ | NO_PROMPTS | {"GIT_DIR": str(folder)},
                stdin=subprocess.DEVNULL,
                stdout=output,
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
                kill_group(process)
        if code:
            messages.seek(0)
            said = " ".join(without_secrets(messages.read(500).decode(errors="replace")).split())
            raise UserError(
                f"Cannot fetch {source}: {said} Check the address and the ref, and that "
                "`git clone` works for you without asking for anything."
            )
        output.seek(0)
        return output.read().decode(errors="replace")
