"""Go, behind the interface that all languages have."""

from ..interface import Language
from . import SUFFIXES, flags, kit, layout, notation, program, toolchain

LANGUAGE = Language(
    name=layout.LANGUAGE,
    suffixes=SUFFIXES,
    notation=notation.GoNotation(),
    tools=toolchain.describe,
    find=layout.find,
    has_work=layout.has_work,
    build=program.GoProgram,
    flags=flags.flags,
    file_name=notation.file_name,
    kit=kit.files,
    settings_suffixes=(".mod", ".sum", ".work"),
)
