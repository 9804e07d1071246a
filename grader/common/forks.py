"""The kind of process that the grader starts for its own work."""

import sys

if sys.platform == "linux":  # a fork shares the cases that were made; Python 3.14 must be told
    from multiprocessing.context import ForkProcess as Process
else:
    from multiprocessing.context import SpawnProcess as Process

__all__ = ["Process"]
