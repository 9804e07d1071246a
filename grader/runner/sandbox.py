"""Choose the level of containment. A level is a `Sandbox`, in a file of its own."""

import sys
from dataclasses import replace

from ..common.errors import UserError
from .basic import Sandbox
from .bubblewrap import Bubblewrap
from .command import LIBRARIES, Command
from .proof import flaw, refusal
from .seatbelt import Seatbelt

__all__ = ["LIBRARIES", "Command", "Sandbox", "choose", "refusal"]

# Best first. Each protects files, network and processes.
LEVELS: list[type[Sandbox]] = [Bubblewrap, Seatbelt]
if sys.platform == "linux":
    from .landlock import Landlock

    LEVELS.append(Landlock)


def choose(mode: str, python: Command) -> Sandbox:
    """The sandbox for `--sandbox auto`, `require` or `off`. Each is tried with `python`."""
    if mode == "off":
        return Sandbox()
    problems: list[str] = []
    for level in LEVELS:
        said = ""
        for sandbox in level.on_this_machine():
            if not (said := flaw(sandbox, python)):
                return replace(sandbox, problem=" ".join(problems))
        if said:
            name = level.level.capitalize()
            problems.append(f"{name} does not work here ({said}). {level.advice}".strip())
    problem = " ".join(problems)
    if mode == "require":
        if not Bubblewrap.on_this_machine():
            problem = f"Bubblewrap, a package for Linux, is not installed. {problem}".strip()
        raise UserError(
            f"--sandbox require found no sandbox that works. {problem} "
            "Or accept less containment with --sandbox auto."
        )
    return Sandbox(problem=problem)
