"""The facts about Java's projects: Maven, Gradle, an IDE's, or plain files."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property

from ...model.stage import Stage
from ...source.files import Files
from ...source.reading import Source
from ..layout import TELLING, Layout, Place
from ..roots import folders_above
from ..toolchains import Version, Wanted
from . import SUFFIXES, syntax
from .methods import methods_of
from .notation import class_name

TEST_LIBRARY = re.compile(r"\b(org\.(junit|testng|assertj|hamcrest)|junit\.framework)\.")
COMMENT = re.compile(r"(?s:<!--.*?-->)|(?<!:)//.*")
RELEASE = re.compile(
    r"""(?: <(?:maven\.compiler\.|java\.)?(?:release|source|target)> | <java\.version>
    | JavaLanguageVersion\.of\( | jvmToolchain\( | VERSION_ | toVersion\(
    | \b(?:(?:source|target)Compatibility|release)(?:\.set)?[ =(]+
    ) \s*["']?(?:1[._])?(\d{1,3})\b""",
    re.VERBOSE,
)
WITH_COMPACT_FILES = (25,)


class JavaLayout(Layout):
    language, suffixes = "java", SUFFIXES
    project_files = ("pom.xml", "build.gradle", "build.gradle.kts")

    def functions_in(self, text: str) -> dict[str, bool]:
        """Only the methods that take text, a list or nothing can be a stage's."""
        found: dict[str, bool] = {}
        for name, parameters, has_code in syntax.methods_in(text):
            if re.search(r"String|List|Collection|Iterable|^\s*$", parameters):
                found[name] = found.get(name, False) or has_code
        return found

    def has_class(self, file: str, name: str) -> bool:
        types = syntax.types_in(self.submission.code[file])
        return name in types or posixpath.basename(file) == f"{name}.java"

    def is_named_after(self, file: str, stage: Stage) -> bool:
        return self.has_class(file, class_name(stage))

    def is_test(self, file: str) -> bool:
        """Outside src/test: a file that uses a library for tests, and has no stage's code."""
        if "/src/test/" in f"/{file}":
            return True
        text = self.submission.code[file]
        if not TEST_LIBRARY.search(syntax.only_code(text)):
            return False
        returning = {method.name for method in methods_of(text) if "void" not in method.words}
        is_named = file.endswith(("Test.java", "Tests.java"))
        return is_named or returning.isdisjoint(map(self.spelled, TELLING))

    def why_ignored(self, file: str) -> str:
        if file.endswith(("module-info.java", "package-info.java")):
            return "that file only describes a module or a package"
        return ""

    def place_of(self, file: str) -> Place:
        if self.has_usual_folder and "/src/main/java/" not in f"/{file}":
            return Place.OUTSIDE
        is_as_javac_wants = syntax.file_name(file, self.sources[file]) == posixpath.basename(file)
        return Place.USUAL if is_as_javac_wants else Place.INNER

    @cached_property
    def has_usual_folder(self) -> bool:
        return any("/src/main/java/" in f"/{file}" for file in self.sources)

    @cached_property
    def files_by_type(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for file, text in self.sources.items():
            for name in syntax.outer_types(file, text):
                found.setdefault(name, []).append(file)
        return found

    def used_by(self, file: str) -> Iterator[str]:
        """Of several classes with one name: a main one, and one from a package that it sees."""
        text = self.sources[file]

        def fit(other: str) -> tuple[bool, bool]:
            package = syntax.package_of(self.sources[other])
            is_seen = package == syntax.package_of(text) or f" {package}." in text
            return other in self.main, is_seen

        for word in sorted(syntax.words_in(text) - set(syntax.types_in(text))):
            others = self.files_by_type.get(word, [])
            if not self.is_test(file):
                others = [other for other in others if not self.is_test(other)]
            yield from (other for other in others if fit(other) == max(map(fit, others)))

    def version_in(self, text: str) -> Version:
        text = COMMENT.sub("", text)
        properties = dict(re.findall(r"<([\w.-]+)>\s*([\d.]+)\s*</", text))
        text = re.sub(r"\$\{([\w.-]+)\}", lambda used: properties.get(used[1], ""), text)
        return max(((int(number),) for number in RELEASE.findall(text)), default=())

    def wanted_version(self) -> Wanted:
        compact = [
            Wanted(WITH_COMPACT_FILES, f) for f in self.main if syntax.is_compact(self.code[f])
        ]
        return max([super().wanted_version(), *compact])

    @cached_property
    def build_files(self) -> str:
        names = [f for f in self.submission.files if posixpath.basename(f) in self.project_files]
        return COMMENT.sub("", "\n".join(map(self.submission.text_of, names)))

    def resource_folders(self) -> list[str]:
        """Those of Maven and Gradle, those that a build file names, and an IDE's source folders."""
        named = {"resources", *re.findall(r"""[>"'/]([\w.-]+)/?(?=[<"'])""", self.build_files)}
        folders = {folder for file in self.submission.files for folder in folders_above(file)}
        found = [f for f in sorted(folders) if posixpath.basename(f) in named and "/test/" not in f]
        found += map(self.source_folder, self.code)
        found.sort(key=lambda folder: not folder.endswith("resources"))
        return list(dict.fromkeys(found))

    def test_resource_folders(self) -> list[str]:
        folders = {folder for file in self.submission.files for folder in folders_above(file)}
        found = [f for f in sorted(folders) if re.search(r"(?i)\btests?\W?resources$", f)]
        found += map(self.source_folder, filter(self.is_test, self.sources))
        return list(dict.fromkeys(found))

    def source_folder(self, file: str) -> str:
        """The folder at which the file's package starts."""
        package = syntax.package_of(self.sources[file]).replace(".", "/")
        return posixpath.dirname(file).removesuffix(package).rstrip("/")

    @classmethod
    def files_beside(cls, source: Source, texts: list[str]) -> Files:
        used = {word for text in texts for word in syntax.words_in(text) if word[0].isupper()}
        found: Files = {}
        for word in sorted(used.difference(*map(syntax.types_in, texts))):
            found |= source.beside(word, ".java")
        return found
