"""Python, behind the interface that all languages have."""

from ..interface import Language
from . import flags, interpreter, kit, layout, notation, program

PYTHON = Language(
    name=layout.LANGUAGE,
    suffixes=layout.SUFFIXES,
    notation=notation.PythonNotation(),
    trial_command=lambda: interpreter.python("-V"),
    find=layout.find,
    build=program.PythonProgram,
    flags=flags.flags,
    file_name=kit.file_name,
    kit=kit.files,
)
