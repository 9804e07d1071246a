"""Write the generated files of `parts/` again: `python -m tools.parts`. A test checks them."""

from grader.common.folders import PARTS
from grader.kata.stages import CODING
from grader.languages.registry import DEFAULT


def generated() -> dict[str, str]:
    kit = DEFAULT.kit(CODING)
    return {name: kit[name] for name in map(DEFAULT.file_name, CODING)}


if __name__ == "__main__":
    for name, text in generated().items():
        (PARTS / name).write_bytes(text.encode())
