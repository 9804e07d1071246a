"""Lets a process that the submission starts with `multiprocessing` import the submission.

Unless that process is a fork, it runs this file first, as the main module of its parent.
"""

import json
import os
import sys
from importlib import import_module
from types import ModuleType

if __name__ == "__mp_main__":
    package = sys.modules["_child"] = ModuleType("_child")
    package.__path__ = [os.path.dirname(__file__)]
    import_module("_child.sockets").adapt()
    loader = import_module("_child.loader")
    folder, package_name, fake_pytest = json.loads(os.environ["SUBMISSION"])
    loader.Loader(folder, package_name, []).install()
    loader.forbid_other_code(folder)
    if fake_pytest:
        sys.modules["pytest"] = loader.FakePytest()
