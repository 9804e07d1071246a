"""Run a candidate's own tests with pytest, for the trials in `suites`.

`run` and `score` work in the grader. The other modules work in the child, and so do the trials:
a test may pass them any object, and several hundred runs need no new process.
"""
