"""Java, behind the interface that all languages have."""

from ..evidence import Evidence
from ..interface import Language
from . import syntax
from .examples import tests_in
from .jdk import JDKS
from .kit import KIT, LIVE
from .layout import JavaLayout
from .notation import JavaNotation
from .program import JavaProgram

LANGUAGE = Language(
    layout=JavaLayout,
    notation=JavaNotation(),
    tools=JDKS.describe,
    build=JavaProgram,
    flags=Evidence(KIT, tests_in, syntax.fingerprint, syntax.body_of).flags,
    file_name=KIT.file_of,
    kit=KIT.files,
    live=LIVE,
    grades_tests=True,
)
