"""The child process: answer each line of JSON from the grader with one line of JSON."""

import json
import os
import site
import sys
from typing import Any

from .calls import attempt, bind
from .loader import InertPytest, Loader, Stuck, forbid_other_code
from .monitor import Monitor
from .plain import encode_error


class Server:
    """Each public method is a request. The working folder is the copy of the submission."""

    def __init__(self, monitor: Monitor) -> None:
        self.monitor = monitor
        self.folder = os.getcwd()

    def load(
        self, file: str, package_names: list[str], stuck: list[str], inert_pytest: bool
    ) -> object:
        self.loader = Loader(self.folder, package_names, stuck)
        self.loader.install()
        forbid_other_code(self.folder)
        if inert_pytest:
            sys.modules["pytest"] = InertPytest()  # type: ignore[assignment]
        self.file, sys.argv[:] = file, [file]
        try:
            self.module = self.loader.load(file)
        except Stuck as known:
            return {"stuck": known.args[0]}
        self.monitor.take_printed()
        return {"files": sorted(self.loader.modules())}

    def reload(self) -> object:
        """Import the file afresh, so that nothing is cached."""
        self.loader.forget()
        self.module = self.loader.load(self.file)
        return self.monitor.take_printed()

    def call(self, name: str, calls: list[list[object]]) -> object:
        function, folder, numbers = bind(self.module, name), self.folder, self.monitor.numbers
        answers = []
        for args in calls:
            numbers[0] += 1
            answer = attempt(function, args, folder)
            if numbers[1]:
                answer = {"printed": self.monitor.take_printed(), "answer": answer}
            answers.append(answer)
        return answers

    def steps(self, name: str, args: list[object]) -> object:
        from .probes import count_steps

        return count_steps(bind(self.module, name), args)

    def tables(self) -> object:
        from .probes import has_table

        return has_table(self.loader.modules().values())

    def disturb(self, file: str, **plan: Any) -> object:
        from .probes import disturb

        return disturb(self.loader.load(file), **plan)

    def tests(self, package_names: list[str], libraries: dict[str, str], **plan: Any) -> object:
        from .libraries import expose

        expose(libraries)
        from .trial import run_trial

        return run_trial(Loader(self.folder, package_names, []), self.monitor, **plan)


def main() -> None:
    # Move the channel off the standard streams, so that no print or read can touch it.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    site.setquit()  # exit() and quit(), which -S leaves out
    monitor = Monitor(os.pardir)
    monitor.install()
    server, loads, dumps = Server(monitor), json.loads, json.dumps
    reserve = [bytes(2**23)]  # room to report a MemoryError in
    for line in requests:
        method, arguments = loads(line)
        try:
            reply = {"result": getattr(server, method)(**arguments)}
        except BaseException as error:
            reserve.clear()
            reply = {"raised": encode_error(error, server.folder)}
        replies.write(dumps(reply).encode() + b"\n")
        replies.flush()
