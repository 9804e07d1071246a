"""Grade a candidate's own tests, in any language. `trials.py` has the method.

A language supplies a `trials.Suite`, which runs tests. Python's is pytest, in one process with the
trials. The others are a `remote.RemoteSuite`, whose driver forwards each call to the grader.
"""
