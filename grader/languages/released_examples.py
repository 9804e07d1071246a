"""Up to release 1.4, TypeScript's examples were .js files. People still have those kits."""

import re
from collections.abc import Iterable, Mapping

BEFORE, NOW = ".example.test.js", ".example.test.cjs"
REQUIRE = re.compile(r"(?m)^const (.+) = require\((.+)\);$")


def name_today(name: str) -> str:
    return name.removesuffix(BEFORE) + NOW if name.endswith(BEFORE) else name


def as_released(text: str) -> str:
    """A name or a text of today's kit."""
    return REQUIRE.sub(r"import \1 from \2;", text).replace(NOW, BEFORE)


def as_they_have_it(kit: Mapping[str, str], their_files: Iterable[str]) -> dict[str, str]:
    if not any(name.endswith(BEFORE) for name in their_files):
        return dict(kit)
    return {as_released(name): as_released(text) for name, text in kit.items()}
