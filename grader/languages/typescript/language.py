"""TypeScript and JavaScript, behind the interface that all languages have."""

from ..interface import Language
from . import SUFFIXES, flags, kit, layout, node, notation, program

LANGUAGE = Language(
    name=layout.LANGUAGE,
    suffixes=SUFFIXES,
    notation=notation.TypeScriptNotation(),
    tools=node.describe,
    find=layout.find,
    has_work=layout.has_work,
    build=program.TypeScriptProgram,
    flags=flags.flags,
    file_name=kit.file_name,
    kit=kit.files,
)
