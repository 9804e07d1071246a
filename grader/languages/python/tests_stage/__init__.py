"""Grade a candidate's own tests.

`run` and `score` work in the grader. The other modules work in the child.
"""
