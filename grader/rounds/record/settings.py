"""What must be the same for two results to be ranked together."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ...common.folders import GRADER, PARTS, SOLUTIONS
from ...grading.options import Options

NO_PART_IN_A_GRADE = (GRADER / "cli", GRADER / "review", GRADER / "rounds")


@dataclass(frozen=True)
class Settings:
    stages: tuple[str, ...]
    seed: int
    exhaustive: bool
    time_scale: float
    sandbox: str
    grader: str
    rules: str = "standard"
    language: str = "detected"

    def described(self) -> dict[str, str]:
        return {
            "stages": " ".join(self.stages),
            "seed": str(self.seed),
            "exhaustive": "yes" if self.exhaustive else "no",
            "time scale": str(self.time_scale),
            "sandbox": self.sandbox,
            "grader": self.grader,
            "rules": self.rules,
            "language": self.language,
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
        grader_id(),
        options.rules.spec,
        options.language or "detected",
    )


@cache
def grader_id() -> str:
    """A digest of the grader's files. A version number would miss changes between releases."""
    paths = {path for folder in (GRADER, PARTS, SOLUTIONS) for path in files_in(folder)}
    texts = (path.read_bytes().replace(b"\r\n", b"\n") for path in paths)
    digests = sorted(hashlib.sha256(text).digest() for text in texts)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:12]


def files_in(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.name.startswith(".") or path.name == "__pycache__" or path in NO_PART_IN_A_GRADE:
            continue
        if path.is_dir():
            yield from files_in(path)
        else:
            yield path
