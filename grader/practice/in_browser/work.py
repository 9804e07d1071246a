"""The kit, and the work in it. The page holds only the files that differ from the kit's."""

import io
import tempfile
from pathlib import Path

from ...common.errors import UserError
from ...common.text import plain_line_ends
from ...grading.kit import kit_files, zip_kit
from ...grading.kit_settings import SETTINGS, KitSettings, claimed_settings, kit_rules
from ...kata.rules import STANDARD, Rules
from ...kata.stages import STAGES
from ...languages.registry import DEFAULT, LANGUAGES
from ...model.submission import Submission
from ...source.names import is_archive
from ...source.reading import Source, read_source

FOLDER = "my-kata"
MAX_LOADED = 10**6  # characters; a browser stores about five times as many
Texts = dict[str, str]


def settings_for(rules: Rules) -> KitSettings:
    return KitSettings(tuple(STAGES.values()), rules=rules.spec)


def kit_for(rules: Rules) -> Texts:
    return kit_files(settings_for(rules))


def submission_of(changed: Texts, rules: Rules) -> Submission:
    files = {name: text.encode() for name, text in (kit_for(rules) | changed).items()}
    return LANGUAGES[DEFAULT].layout.find(Source(FOLDER, FOLDER, files))


def zipped(changed: Texts, rules: Rules) -> bytes:
    stream = io.BytesIO()
    zip_kit(stream, FOLDER, settings_for(rules), changed)
    return stream.getvalue()


def loaded(name: str, data: bytes) -> tuple[Texts, Rules | None, list[str]]:
    """The changed files, the rules if it is a whole kit, and the files that are not text."""
    if is_archive(name):
        files = files_in(name, data)
        rules = kit_rules(files) or STANDARD
        texts, not_text = as_text(name, files)
        kit = kit_for(rules)
        own = {file: text for file, text in texts.items() if text != kit.get(file)}
        own.pop(SETTINGS, None)
        return own, rules, not_text
    if not name.lower().endswith(".py"):
        raise UserError(f"{name} is neither a zip of a kit nor a Python file.")
    texts, not_text = as_text(name, {f"{name[:-3]}.py": data})
    if not_text:
        raise UserError(f"{name} is not text in UTF-8. Save it that way, and load it again.")
    return texts, None, []


def as_text(name: str, files: dict[str, bytes]) -> tuple[Texts, list[str]]:
    """No encoding is guessed, since a wrong guess would change their work."""
    texts, not_text = {}, []
    for file, data in files.items():
        try:
            texts[file] = plain_line_ends(data.decode("utf-8-sig"))
        except UnicodeDecodeError:
            not_text.append(file)
    if sum(map(len, texts.values())) > MAX_LOADED:
        raise UserError(f"{name} holds more than {MAX_LOADED:,} characters of text.")
    return texts, not_text


def files_in(name: str, data: bytes) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(data)
        try:
            source = read_source(str(path))
        except UserError as error:
            raise UserError(str(error).replace(str(path), name)) from error
    if source.unread:
        raise UserError(" ".join(source.unread.values()))
    work = LANGUAGES[DEFAULT].layout.find(source)
    if not work.code or claimed_settings(work.files).language != DEFAULT:
        raise UserError(f"{name} holds no work in Python, and this page is only for Python.")
    return dict(work.files)
