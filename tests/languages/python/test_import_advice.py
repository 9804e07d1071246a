"""The advice on an import that fails."""

import pytest

from grader.languages.python.exceptions import ADVICE, CIRCULAR, decode_error

pytestmark = pytest.mark.mutation(of="grader")


@pytest.mark.parametrize(
    ("classes", "message", "advice"),
    [
        (["ModuleNotFoundError", "ImportError"], "No module", ADVICE["ModuleNotFoundError"]),
        (["ImportError"], "cannot import name 'key' from 'part1'", ADVICE["ImportError"]),
        (["ImportError"], "(most likely due to a circular import)", CIRCULAR),
        (["AttributeError"], "(most likely due to a circular import)", CIRCULAR),
    ],
)
def test_a_circle_is_named_only_where_python_saw_one(classes, message, advice):
    data = {"classes": classes, "message": message, "frames": []}
    assert decode_error(data, importing=True).advice == advice
