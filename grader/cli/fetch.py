import io
import zipfile
from pathlib import Path

import click

from ..common.errors import UserError
from ..languages.registry import find_submission
from ..source.git import is_url
from ..source.reading import read_source
from .output import say


@click.command()
@click.argument("url")
@click.option(
    "--out",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the zip goes. It has the repository's name.",
)
def fetch(url: str, out: Path) -> None:
    """Save a repository as a zip, to grade it elsewhere.

    The zip holds the files that `grade URL` reads. This runs none of them, so the machine that
    has your credentials need not be the one that grades.

    \b
    Examples:
      handkata fetch git@example.com:alex/kata.git#main --out work
    """
    if not is_url(url):
        raise UserError(f"{url!r} is not a git URL.")
    source, buffer = read_source(url), io.BytesIO()
    if source.unread:  # only here can a cause, such as a submodule, be named
        find_submission(source)
        say(f"The zip lacks a part of the repository. {' '.join(source.unread.values())}")
    path = out / f"{source.name}.zip"
    if path.exists():
        raise UserError(f"{path} exists. Move it, or use another folder for --out.")
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in source.files.items():
            archive.writestr(name, data)
    out.mkdir(parents=True, exist_ok=True)
    path.write_bytes(buffer.getvalue())
    say(f"Wrote {path}")
