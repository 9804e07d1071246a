import re
from pathlib import Path

import click
from pygments import highlight
from pygments.formatters import TerminalFormatter

from ..common.errors import UserError
from ..common.folders import PARTS, SOLUTIONS
from ..common.lexers import lexer_for
from ..kata.stages import TESTS, find
from ..languages.interface import Language
from ..languages.registry import DEFAULT, LANGUAGES
from ..model.stage import Stage
from .options import language_option


@click.command()
@click.argument("id")
@language_option(f"Default: {DEFAULT}.")
def answer(id: str, language: str | None) -> None:
    """Show a stage's model answer.

    \b
    Examples:
      handkata answer part1
      handkata answer holdem --language java
    """
    chosen = LANGUAGES[language or DEFAULT]
    paths = model_files(find(id), chosen)
    for path in paths:
        lexer = lexer_for(path.name, chosen.name)
        if len(paths) > 1:
            click.secho(f"\n==> {path.name} <==", bold=True)
        click.echo(highlight(path.read_text("utf-8"), lexer, TerminalFormatter()), nl=False)


def model_files(stage: Stage, language: Language) -> list[Path]:
    """The stage's files, and then the helpers that they name and that no kit has."""
    if stage is TESTS and not language.grades_tests:
        raise UserError(f"There is no stage {TESTS.id} in {language.name}.")
    folder = "" if language.name == DEFAULT else language.name
    if not language.suffixes:
        return example_files(stage, SOLUTIONS / folder)
    own = sorted((SOLUTIONS / folder).glob(Path(language.file_name(stage)).name))
    words = {word for path in own for word in re.findall(r"\w+", path.read_text("utf-8"))}
    named = [path for path in sorted((SOLUTIONS / folder).iterdir()) if path.stem in words]
    code = [path for path in named if path.suffix in language.suffixes and path.stem != "__init__"]
    return own + [
        path for path in code if path not in own and not (PARTS / folder / path.name).exists()
    ]


def example_files(stage: Stage, folder: Path) -> list[Path]:
    """For a program in any language: the example's file for the stage, and its adapter."""
    if not (own := sorted(folder.glob(f"{stage.id}.*"))):
        raise UserError(f"The example has no stage {stage.id}. Choose another --language.")
    return [*own, *folder.glob("adapter.*")]
