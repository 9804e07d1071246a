"""Choose the level of containment. A level is a `Sandbox`, in a file of its own."""

from dataclasses import replace
from subprocess import DEVNULL, PIPE, run

from ..common.errors import UserError
from .basic import Sandbox
from .bubblewrap import Bubblewrap
from .command import LIBRARIES, Command
from .scratch import scratch_folder
from .seatbelt import Seatbelt

__all__ = ["LIBRARIES", "Command", "Sandbox", "choose", "refusal"]

# Best first. Each protects files, network and processes.
LEVELS: list[type[Sandbox]] = [Bubblewrap, Seatbelt]


def choose(mode: str, trial: Command) -> Sandbox:
    """The sandbox for `--sandbox auto`, `require` or `off`. It must be able to run `trial`."""
    if mode == "off":
        return Sandbox()
    problems: list[str] = []
    for level in LEVELS:
        said = ""
        for sandbox in level.on_this_machine():
            if not (said := refusal(sandbox, trial)):
                return replace(sandbox, problem=" ".join(problems))
        if said:
            name = level.level.capitalize()
            problems.append(f"{name} does not work here ({said}). {level.advice}".strip())
    problem = " ".join(problems)
    if mode == "require":
        problem = problem or "Bubblewrap is not installed. On Linux, install that package."
        raise UserError(
            f"--sandbox require found no sandbox that works. {problem} "
            "Or accept less containment with --sandbox auto."
        )
    return Sandbox(problem=problem)


def refusal(sandbox: Sandbox, trial: Command) -> str:
    """What goes wrong with the command in this sandbox. Empty if it runs."""
    with scratch_folder({}, {}) as scratch:
        words, environment = sandbox.words(trial, scratch), sandbox.environment(trial, scratch)
        try:
            process = run(words, env=environment, stdout=DEVNULL, stderr=PIPE)
        except OSError as error:
            return str(error)
    if process.returncode == 0:
        return ""
    said = " ".join(process.stderr.decode(errors="replace").split())
    return said[:300] or f"exit code {process.returncode}"
