"""Fill in a template of plain text."""

from pathlib import Path


def fill_template(path: Path, **values: object) -> str:
    from jinja2 import StrictUndefined, Template  # slow to import

    text = path.read_text(encoding="utf-8")
    jinja = Template(text, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    return str(jinja.render(values))
