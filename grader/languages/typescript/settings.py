"""Read package.json and tsconfig.json. Any of them may be broken, or hold anything."""

import json
import posixpath
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ...model.submission import Submission
from .syntax import without_comments

PACKAGE = "package.json"
CONFIG = re.compile(r"(^|/)[tj]sconfig[\w.-]*\.json$")
OLD_TARGET = re.compile(r"(?i)es(3|5|6|201\d|202[01])")
MAX_DEPTH = 5


class Alias(NamedTuple):
    """A way to name a file in an import."""

    pattern: str  # it may have one *
    targets: list[str]  # paths from the top folder; * stands for the same text
    scope: str  # the folder for whose files it is declared


def parsed(text: str) -> dict[str, Any]:
    """A tsconfig.json may have comments, and a comma before a closing bracket."""
    try:
        found = json.loads(re.sub(r",(?=\s*[}\]])", "", without_comments(text)))
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}


def table(settings: dict[str, Any], key: str) -> dict[str, Any]:
    found = settings.get(key)
    return found if isinstance(found, dict) else {}


def texts_in(value: object, depth: int = 0) -> list[str]:
    """The texts in a value, through its lists and conditions."""
    if isinstance(value, dict):
        value = [value[key] for key in value if key not in ("types", "browser")]
    if isinstance(value, list) and depth < MAX_DEPTH:
        return [text for item in value for text in texts_in(item, depth + 1)]
    return [value] if isinstance(value, str) else []


def compiler_options(submission: Submission) -> list[tuple[str, dict[str, Any]]]:
    """The folder and the options of each tsconfig. All count, so `extends` need not be followed."""
    names = sorted(filter(CONFIG.search, submission.files), key=len)
    found = [table(parsed(submission.text_of(name)), "compilerOptions") for name in names]
    return list(zip(map(posixpath.dirname, names), found, strict=True))


def options_that_change_code(submission: Submission) -> dict[str, bool]:
    given: dict[str, Any] = {}
    for _, options in reversed(compiler_options(submission)):
        given |= options
    is_new = not OLD_TARGET.fullmatch(str(given.get("target")))
    return {
        "useDefineForClassFields": given.get("useDefineForClassFields", is_new) is True,
        "experimentalDecorators": given.get("experimentalDecorators") is True,
    }


def aliases(submission: Submission) -> Iterator[Alias]:
    configs = compiler_options(submission)
    bases = [
        posixpath.join(folder, base)
        for folder, options in configs
        for base in texts_in(options.get("baseUrl"))
    ]
    for folder, options in configs:
        own = [posixpath.join(folder, base) for base in texts_in(options.get("baseUrl"))]
        for pattern, value in table(options, "paths").items():
            starts = [*own, *bases, folder]
            yield Alias(
                pattern, [posixpath.join(s, t) for s in starts for t in texts_in(value)], folder
            )
    for name in submission.files:
        if posixpath.basename(name) == PACKAGE:
            yield from package_aliases(posixpath.dirname(name), parsed(submission.text_of(name)))
    yield Alias("@/*", ["src/*", "*"], "")
    yield Alias("*", [posixpath.join(base, "*") for base in [*bases, ""]], "")


def package_aliases(folder: str, package: dict[str, Any]) -> Iterator[Alias]:
    """Its `imports`, and its own name, by which it and others in a workspace import it."""
    found = dict(table(package, "imports"))
    for name in texts_in(package.get("name")):
        exports = table(package, "exports")
        found[name] = [exports.get(".", package.get("exports")), package.get("main"), ".", "src"]
        found[f"{name}/*"] = ["*", "src/*"]
        found |= {name + path[1:]: exports[path] for path in exports if path.startswith("./")}
    for pattern, value in found.items():
        targets = [posixpath.normpath(target) for target in texts_in(value)]
        sources = [re.sub("^(dist|build|lib|out)/", "src/", target) for target in targets]
        yield Alias(pattern, [posixpath.join(folder, each) for each in sources + targets], folder)


def filled_in(alias: Alias, path: str) -> list[str]:
    """Where the import leads, if it fits the alias."""
    start, star, end = alias.pattern.partition("*")
    if not star:
        return alias.targets if path == start else []
    if not (path.startswith(start) and path.removeprefix(start).endswith(end)):
        return []
    middle = path.removeprefix(start).removesuffix(end)
    return [target.replace("*", middle) for target in alias.targets]
