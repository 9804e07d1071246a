"""TypeScript and JavaScript, behind the interface that all languages have."""

from ..evidence import Evidence
from ..interface import Language
from . import syntax
from .examples import tests_in
from .kit import KIT, LIVE
from .layout import TypeScriptLayout
from .node import NODES
from .notation import TypeScriptNotation
from .program import TypeScriptProgram

LANGUAGE = Language(
    layout=TypeScriptLayout,
    notation=TypeScriptNotation(),
    tools=NODES.describe,
    build=TypeScriptProgram,
    flags=Evidence(KIT, tests_in, syntax.fingerprint, syntax.body_of).flags,
    file_name=KIT.file_of,
    kit=KIT.files,
    live=LIVE,
    grades_tests=True,
)
