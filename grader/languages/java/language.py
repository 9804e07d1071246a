"""Java, behind the interface that all languages have."""

from ..interface import Language
from . import SUFFIXES, flags, jdk, kit, layout, notation, program

LANGUAGE = Language(
    name=layout.LANGUAGE,
    suffixes=SUFFIXES,
    notation=notation.JavaNotation(),
    tools=jdk.describe,
    find=layout.find,
    has_work=layout.has_work,
    build=program.JavaProgram,
    flags=flags.flags,
    file_name=kit.file_name,
    kit=kit.files,
)
