"""Python, behind the interface that all languages have."""

from ..interface import Language
from . import flags, interpreter, kit, layout, notation, own_code, program, syntax

LANGUAGE = Language(
    layout=layout.PythonLayout,
    notation=notation.PythonNotation(),
    tools=interpreter.describe,
    build=program.PythonProgram,
    flags=flags.flags,
    file_name=kit.file_name,
    kit=kit.files,
    live=kit.LIVE,
    plain_layout=syntax.plain_layout,
    own_code=own_code.own_code,
    grades_tests=True,
    integers_of_any_size=True,
)
