"""What must be the same for two results to be ranked together."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ...common.folders import GRADER, PARTS, SOLUTIONS
from ...grading.options import Options
from ...kata.stages import TESTS
from ...languages.registry import DEFAULT, LANGUAGES

SHARED = ""
DETECTED = "detected"
# These only show results, help a person, or start a grade.
NO_PART_IN_A_RESULT = re.compile(
    r"grader/(cli|portal|render|review|rounds)/"
    r"|grader/grading/(background|kit|selftest|twist)\.py"
    r"|grader/kata/(briefing|hints|interview|rubric)\.|solutions/test_|.*\.(md|yml)$"
)


@dataclass(frozen=True)
class Settings:
    stages: tuple[str, ...]
    seed: int
    exhaustive: bool
    time_scale: float
    sandbox: str
    grader: str  # see grader_ids
    rules: str = "standard"
    language: str = DETECTED
    tests_only_in_python: bool = True
    """So it stays in a round that release 1.3 or older began: other kits did not ask for tests."""
    confirm: bool = False

    def described(self) -> dict[str, str]:
        is_limited = self.tests_only_in_python and TESTS.id in self.stages
        return {
            "stages": " ".join(self.stages),
            "seed": str(self.seed),
            "exhaustive": "yes" if self.exhaustive else "no",
            "passes confirmed": "yes" if self.confirm else "no",
            "time scale": str(self.time_scale),
            "sandbox": self.sandbox,
            "grader": self.grader,
            "rules": self.rules,
            "language": self.language,
            "tests stage": "only in Python" if is_limited else "in each language",
        }

    def differences(self, wanted: "Settings") -> str:
        """Such as "seed: 1, not 2". Empty if there are none."""
        ours, theirs = self.described(), wanted.described()
        names = [name for name in ours if ours[name] != theirs[name]]
        return "; ".join(f"{name}: {ours[name]}, not {theirs[name]}" for name in names)


def settings_of(stage_ids: Sequence[str], options: Options) -> Settings:
    return Settings(
        tuple(stage_ids),
        options.seed,
        options.exhaustive,
        options.time_scale,
        options.sandbox.level,
        grader_ids()[SHARED],
        options.rules.spec,
        options.language or DETECTED,
        options.tests_only_in_python,
        options.confirm,
    )


@cache
def grader_ids() -> dict[str, str]:
    """A digest of the files that all languages share, and one of each language's own.

    A version number would miss changes between releases.
    """
    digests: dict[str, list[bytes]] = {part: [] for part in (SHARED, *LANGUAGES)}
    for top, folder in {"grader": GRADER, "parts": PARTS, "solutions": SOLUTIONS}.items():
        for path in files_in(folder):
            name = f"{top}/{path.relative_to(folder).as_posix()}"
            if not NO_PART_IN_A_RESULT.match(name):
                text = path.read_bytes().replace(b"\r\n", b"\n")
                digests[part_of(name)].append(hashlib.sha256(text).digest())
    return {p: hashlib.sha256(b"".join(sorted(digests[p]))).hexdigest()[:12] for p in digests}


def part_of(name: str) -> str:
    """The language that a file of the project belongs to, if it has one."""
    own = re.match(r"(?:grader/languages|parts|solutions)/(\w+)/", name)
    if own and own[1] in LANGUAGES:
        return own[1]
    return SHARED if name.startswith("grader/") else DEFAULT


def files_in(folder: Path) -> Iterator[Path]:
    """When they are installed, the other two folders are inside the grader's."""
    for path in folder.iterdir():
        if path.name.startswith(".") or path.name == "__pycache__" or path in (PARTS, SOLUTIONS):
            continue
        if path.is_dir():
            yield from files_in(path)
        else:
            yield path
