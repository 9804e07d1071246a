"""Write the generated files of `parts/` again: `python -m tools.parts`. A test checks them."""

import posixpath

from grader.common.folders import PARTS
from grader.kata.rules import STANDARD
from grader.kata.stages import CODING, STAGES
from grader.languages.registry import DEFAULT, LANGUAGES


def generated() -> dict[str, str]:
    """Python's skeletons and statements, and a folder of code for each other language."""
    python = LANGUAGES[DEFAULT]
    kit = python.kit(tuple(STAGES.values()), STANDARD)
    names = [*map(python.file_name, CODING), *(f"{stage.module}.md" for stage in STAGES.values())]
    files = {name: kit[name] for name in names}
    for language in LANGUAGES.values():
        for name, text in language.kit(CODING, STANDARD).items():
            if language is not python and name.endswith(language.suffixes):
                files[f"{language.name}/{posixpath.basename(name)}"] = text
    return files


if __name__ == "__main__":
    for name, text in generated().items():
        (PARTS / name).parent.mkdir(exist_ok=True)
        (PARTS / name).write_bytes(text.encode())
