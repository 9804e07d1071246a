"""Any other language, behind the interface that all languages have."""

from ..interface import Language
from . import SUFFIXES, flags, kit, layout, notation, program, toolchain

LANGUAGE = Language(
    name=layout.LANGUAGE,
    suffixes=SUFFIXES,
    notation=notation.NeutralNotation(),
    tools=toolchain.describe,
    find=layout.find,
    has_work=layout.has_work,
    build=program.OtherProgram,
    flags=flags.flags,
    file_name=lambda stage: kit.PROGRAM,
    kit=kit.files,
)
