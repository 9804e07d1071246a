"""The facts about projects in TypeScript and JavaScript, and where their imports lead."""

import posixpath
import re
from functools import cached_property

from ...model.stage import Stage
from ...source.files import Files
from ...source.reading import Source
from ..layout import Layout, Place, names_of
from ..toolchains import Version, lowest_allowed
from . import SUFFIXES, TYPED, settings, syntax

TEST = re.compile(r"[._-](test|spec)\.\w+$|(^|/)__(tests|mocks)__/")
MAY_BE_TEST = re.compile(r"(?i)(^|/)(tests?|specs?)[/._-]|(tests?|specs?)\.\w+$")
TEST_LIBRARIES = {"node:test", "vitest", "@jest/globals"}
DECLARATIONS = re.compile(r"\.d\.[cm]?ts$")


def stem(path: str) -> str:
    """In lower case, since Windows and macOS would find the file too."""
    start, suffix = posixpath.splitext(path.lower())
    return start if suffix in SUFFIXES else path.lower()


class TypeScriptLayout(Layout):
    language, suffixes = "typescript", SUFFIXES
    project_files = (settings.PACKAGE, "tsconfig.json")

    def functions_in(self, text: str) -> dict[str, bool]:
        return syntax.definitions(text)

    def is_named_after(self, file: str, stage: Stage) -> bool:
        """pokerStyle.ts, poker-style.js and pokerStyle/index.ts all are."""
        name = posixpath.basename(stem(file).removesuffix("/index"))
        return re.sub("[-_]", "", name) == stage.id.replace("-", "")

    def passes_on(self, file: str, stage: Stage) -> bool:
        names = "|".join(map(self.spelled, names_of(stage)))
        offer = rf"\b({names})\b|export\s*\*|module\.exports\s*=\s*require"
        return bool(re.search(offer, syntax.only_code(self.submission.code[file])))

    def is_test(self, file: str) -> bool:
        """By its name, or else by what it does, unless it has a stage's code too."""
        if TEST.search(file):
            return True
        text = self.submission.code.get(file, "")
        imports_library = not TEST_LIBRARIES.isdisjoint(syntax.imports_in(text))
        has_tests = imports_library or (MAY_BE_TEST.search(file) and syntax.has_checks(text))
        return bool(has_tests) and not self.written_in(file)

    def why_ignored(self, file: str) -> str:
        if DECLARATIONS.search(file):
            return "a .d.ts file only declares types"
        return "a .min.js file is taken for a library, and is not run" if ".min." in file else ""

    def place_of(self, file: str) -> Place:
        """What tsconfig.json includes goes first. Plain JavaScript may be tsc's output."""
        if self.included and not file.startswith(self.included):
            return Place.OUTSIDE
        return Place.USUAL if file.endswith(TYPED) or "/src/" in f"/{file}" else Place.INNER

    @cached_property
    def included(self) -> tuple[str, ...]:
        config = settings.parsed(self.submission.text_of("tsconfig.json"))
        patterns = settings.texts_in(config.get("include"))
        return tuple(pattern.removeprefix("./").partition("*")[0] for pattern in patterns)

    @cached_property
    def aliases(self) -> list[settings.Alias]:
        return list(settings.aliases(self.submission))

    @cached_property
    def files_by_stem(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for file in self.submission.files:
            if file in self.submission.code or file.lower().endswith(".json"):
                found.setdefault(stem(DECLARATIONS.sub(".ts", file)), []).append(file)
        return found

    def file_at(self, path: str, importer: str) -> str | None:
        """With or without its suffix, or as a folder. An import of x.js may mean x.ts."""

        def fit(file: str) -> tuple[bool, ...]:
            return file in self.sources, file in self.main, file.endswith(TYPED), file == path

        path = posixpath.normpath(path)
        for name in (path, f"{path}.json", posixpath.normpath(f"{path}/index")):
            if files := [f for f in self.files_by_stem.get(stem(name), []) if f != importer]:
                return max(files, key=fit)
        return None

    def imported(self, path: str, importer: str) -> str | None:
        """The file that an import leads to. The nearest project and the longest alias go first."""
        if path.startswith("."):
            return self.file_at(posixpath.join(posixpath.dirname(importer), path), importer)

        def fit(alias: settings.Alias) -> tuple[int, int]:
            is_around = importer.startswith(posixpath.join(alias.scope, ""))
            return len(alias.pattern.partition("*")[0]), len(alias.scope) if is_around else -1

        aliases = sorted(self.aliases, key=fit, reverse=True)
        targets = [target for alias in aliases for target in settings.filled_in(alias, path)]
        return next(filter(None, (self.file_at(target, importer) for target in targets)), None)

    def imports_of(self, file: str) -> dict[str, str | None]:
        return {path: self.imported(path, file) for path in syntax.imports_in(self.sources[file])}

    def used_by(self, file: str) -> list[str]:
        return [other for other in self.imports_of(file).values() if other in self.sources]

    def version_in(self, text: str) -> Version:
        return lowest_allowed(str(settings.table(settings.parsed(text), "engines").get("node")))

    @classmethod
    def files_beside(cls, source: Source, texts: list[str]) -> Files:
        found: Files = {}
        for path in (path for text in texts for path in syntax.imports_in(text)):
            if name := re.match(r"\./([\w-]+)", path):
                for suffix in (*SUFFIXES, ".json"):
                    found |= source.beside(name[1], suffix)
        return found
