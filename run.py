"""Use this checkout with nothing but Python. The first run makes a virtual environment, .venv.

python run.py grade solutions     any handkata command
python run.py tox                 the project's tests and gates; takes tox's arguments
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

TOP = Path(__file__).resolve().parent
HOME = TOP / ".venv"
SCRIPTS = HOME / ("Scripts" if os.name == "nt" else "bin")


def installed(program: Path) -> bool:
    return program.exists() or program.with_suffix(".exe").exists()


def main(arguments: list[str]) -> int:
    wants_tox = arguments[:1] == ["tox"]
    program = SCRIPTS / ("tox" if wants_tox else "handkata")
    if not installed(SCRIPTS / "pip"):
        venv.create(HOME, with_pip=True)
    if not installed(program):
        print(f"Installing {program.name} in {HOME}", file=sys.stderr)
        pip = [str(SCRIPTS / "python"), "-m", "pip", "--disable-pip-version-check", "install", "-q"]
        wanted = ["tox"] if wants_tox else ["--editable", str(TOP)]
        if subprocess.call([*pip, *wanted], stdout=sys.stderr):
            return 2
    command = [str(program), *(arguments[1:] if wants_tox else arguments)]
    if os.name != "nt":
        os.execv(program, command)  # so that Ctrl-C and the exit code are the program's
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
