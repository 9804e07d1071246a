"""Which files Go builds on this machine, as `go help buildconstraint` describes."""

import platform
import re

from .syntax import PACKAGE, only_code

SYSTEMS = (
    "aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9 "
    "solaris wasip1 windows zos"
)
PROCESSORS = (
    "386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm"
)
ENDING = re.compile(
    "(?:_({}))?(?:_({}))?(?:_test)?\\.go$".format(
        *(n.replace(" ", "|") for n in (SYSTEMS, PROCESSORS))
    )
)
SYSTEM, MACHINE = platform.system().lower(), platform.machine().lower()
PROCESSOR = {"x86_64": "amd64", "aarch64": "arm64"}.get(MACHINE, MACHINE)
TAGS = {SYSTEM, PROCESSOR, "gc", *([] if SYSTEM == "windows" else ["unix"])}
MAX_LINE = 1000


def why_ignored(name: str, text: str) -> str:
    """For a file's name without its folder."""
    if name.startswith("_"):
        return "Go leaves out a file whose name starts with _"
    ending = ENDING.search(name)
    if ending and not TAGS.issuperset(filter(None, ending.groups())):
        return f"its name is for another system than {SYSTEM} on {PROCESSOR}"
    if needs_other_tags(text):
        return "its build constraint leaves it out on this machine"
    return ""


def needs_other_tags(text: str) -> bool:
    package = PACKAGE.search(only_code(text))
    heading = text[: package.start()] if package else text
    if line := re.search(r"(?m)^//go:build\s(.*)", heading):
        return not holds(line[1])
    old_lines = re.findall(r"(?m)^// *\+build\s(.*)", heading)
    return not all(holds("||".join(line.split()).replace(",", "&&")) for line in old_lines)


def holds(condition: str) -> bool:
    """Each tag becomes 1 or 0, and then each bracket, from the inside."""

    def tag(found: re.Match[str]) -> str:
        return str(int(found[0] in TAGS or found[0].startswith("go1.")))

    def bracket(found: re.Match[str]) -> str:
        plain = found[1].replace("!!", "").replace("!0", "1").replace("!1", "0")
        return str(int(any("0" not in choice for choice in plain.split("||"))))

    text, count = "({})".format(re.sub(r"[\w.]+", tag, condition[:MAX_LINE]).replace(" ", "")), 1
    while count:
        text, count = re.subn(r"\(([^()]*)\)", bracket, text)
    return text != "0"
