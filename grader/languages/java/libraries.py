"""Get the libraries that tests may use, once, with the user's Maven."""

import shutil
import subprocess
from functools import partial
from pathlib import Path

from ...common.cache import fetched
from ...common.errors import UserError

PINNED = {  # in the order of the class path: JUnit's jar has a part of an older Hamcrest
    "org.hamcrest:hamcrest:3.0": (
        "5d66b6a4a680755cb6ed7cb104fa7835ef644667586ff0737adeb977c39ecdbc"
    ),
    "org.junit.platform:junit-platform-console-standalone:1.14.4": (  # JUnit 5 and 4
        "7c6968cbcaf4301c729f202b23b7d736c5d88be625fc7d27ad5d746146a8bc28"
    ),
    "org.assertj:assertj-core:3.27.7": (
        "c4a445426c3c2861666863b842cc4ec7bbb1c4226fefd370b6d2fe83d6c4ff0f"
    ),
    "net.bytebuddy:byte-buddy:1.18.3": (  # for AssertJ's soft assertions
        "d78396e3c5bce3f2865c9186647481e5589d34cacc632484715b686108d17c66"
    ),
}
COPY = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy"
DOWNLOAD_SECONDS = 600


def installed() -> dict[str, bytes]:
    """Each jar by its name, from the user's cache. One that is damaged is fetched again."""
    return {
        jar_of(each): fetched(jar_of(each), sha256, f"{each} with Maven", partial(download, each))
        for each, sha256 in PINNED.items()
    }


def jar_of(artifact: str) -> str:
    _, name, version = artifact.split(":")
    return f"{name}-{version}.jar"


def download(artifact: str, folder: Path) -> bytes:
    """Maven works in an empty folder, so it reads the user's settings and no submission's."""
    maven = shutil.which("mvn")
    if not maven:
        raise UserError(f"Tests in Java need Maven once, to get {artifact}. Put mvn on PATH.")
    (folder / ".mvn").mkdir()  # or Maven would look for one in the folders above
    words = [maven, "-B", "-q", COPY, f"-Dartifact={artifact}", f"-DoutputDirectory={folder}"]
    try:
        run = subprocess.run(words, cwd=folder, capture_output=True, timeout=DOWNLOAD_SECONDS)
        problem = " ".join((run.stdout + run.stderr).decode(errors="replace").split())[:300]
    except subprocess.TimeoutExpired:
        problem = f"no answer in {DOWNLOAD_SECONDS} s"
    jar = folder / jar_of(artifact)
    if not jar.exists():
        raise UserError(f"Maven could not get {artifact} ({problem}). Check the network and retry.")
    return jar.read_bytes()
