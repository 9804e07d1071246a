"""Fill in a template of plain text."""

from functools import cache
from pathlib import Path
from typing import Any


def fill_template(path: Path, **values: object) -> str:
    return str(template_at(path).render(values))


@cache
def template_at(path: Path) -> Any:
    from jinja2 import StrictUndefined, Template  # slow to import

    text = path.read_text(encoding="utf-8")
    return Template(text, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
