"""Go, behind the interface that all languages have."""

from ..evidence import Evidence
from ..interface import Language
from . import syntax
from .examples import tests_in
from .kit import KIT, LIVE
from .layout import GoLayout
from .notation import GoNotation
from .program import GoProgram
from .toolchain import GO

LANGUAGE = Language(
    layout=GoLayout,
    notation=GoNotation(),
    tools=GO.describe,
    build=GoProgram,
    flags=Evidence(KIT, tests_in, syntax.fingerprint, syntax.body_of).flags,
    file_name=KIT.file_of,
    kit=KIT.files,
    live=LIVE,
    grades_tests=True,
    settings_suffixes=(".mod", ".sum", ".work"),
)
