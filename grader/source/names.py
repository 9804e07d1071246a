"""What a name says about a file: that it is clutter, a tool's output, an archive or a document."""

import re
from collections.abc import Container


def words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


CLUTTER = words("__macosx thumbs.db ehthumbs.db desktop.ini $recycle.bin")
FROM_TOOLS = words("__pycache__ site-packages node_modules mutants htmlcov")
BUILD_OUTPUT = {
    "target": words(
        "classes test-classes generated-sources generated-test-sources maven-archiver "
        "maven-status surefire-reports failsafe-reports reports site apidocs debug release"
    ),
    "build": words(
        "classes generated resources libs distributions reports test-results tmp jacoco kotlin"
    ),
}
ENVIRONMENT_FILE = "pyvenv.cfg"
IN_ENVIRONMENT = words("bin scripts lib lib64 include share etc man pyvenv.cfg cachedir.tag")
COMPILED = words(".class .jar .war .pyc .pyo .pyd .whl .so .dylib .dll .exe .o .obj .a .rlib")
ARCHIVES = words(".zip .tar .tar.gz .tgz .tar.bz2 .tbz2 .tbz .tar.xz .txz")
OTHER_ARCHIVES = words(".rar .7z .zipx .tar.zst .tzst .tar.lz .tar.lzma")
DOCUMENT = re.compile(r"(readme|license)|.*\.(md|txt|rst|pdf|docx?|html|png|jpe?g)", re.IGNORECASE)
NOT_READ = "Hidden files, compiled files and folders such as node_modules are not read"


def is_clutter(name: str) -> bool:
    """Hidden, or left by an operating system or an office program."""
    return name.startswith((".", "~$")) or name.lower() in (*CLUTTER, "icon\r")


def is_skipped(path: str, environments: Container[str]) -> bool:
    """`environments` are the folders that hold a pyvenv.cfg."""
    folder, parent = "", ""
    for name in path.split("/"):
        if is_clutter(name) or name in FROM_TOOLS or name in BUILD_OUTPUT.get(parent, ()):
            return True
        if (parent == "venv" or folder in environments) and name.lower() in IN_ENVIRONMENT:
            return True
        folder, parent = f"{folder}/{name}" if folder else name, name
    return False


def is_compiled(name: str) -> bool:
    return name.lower().endswith(COMPILED)


def is_document(path: str) -> bool:
    return bool(DOCUMENT.fullmatch(path.rpartition("/")[2]))


def is_archive(name: str) -> bool:
    """Also true for the kinds that cannot be opened."""
    return name.lower().endswith(ARCHIVES + OTHER_ARCHIVES)


def stem(name: str) -> str:
    """Such as "kata", for "kata.py" or "kata.tar.gz"."""
    return re.sub(r"(?i)(?<=.)(\.tar)?\.[^.]+$", "", name)
