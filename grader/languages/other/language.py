"""Any other language, behind the interface that all languages have."""

from ..interface import Language
from . import flags, kit, layout, notation, program, toolchain

LANGUAGE = Language(
    layout=layout.OtherLayout,
    notation=notation.NeutralNotation(),
    tools=toolchain.describe,
    build=program.OtherProgram,
    flags=flags.flags,
    file_name=lambda stage: kit.PROGRAM,
    kit=kit.files,
    live=kit.LIVE,
)
