"""Grade a candidate's own tests.

`run` and `score` work in the grader. `plugin`, `stand_ins` and `style` work in the child.
"""
