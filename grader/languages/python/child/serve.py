"""The child process: answer each line of JSON from the grader with one line of JSON."""

import json
import os
import site
import sys
from collections.abc import Callable

from . import probes, sockets
from .calls import Plan, attempt, bind
from .loader import FakePytest, KnownToHang, Loader, forbid_other_code
from .monitor import Monitor, limit_resources, monitor_in
from .plain import encode_error


class Server:
    """Each public method is a request. The working folder is the copy of the submission."""

    def __init__(self, monitor: Monitor, has_own_process: bool = True) -> None:
        self.monitor, self.has_own_process = monitor, has_own_process
        self.folder = os.getcwd()

    def load(self, file: str, package_name: str, hung: list[str], fake_pytest: bool) -> object:
        self.loader = Loader(self.folder, package_name, hung)
        self.loader.install()
        if self.has_own_process:  # this cannot be undone
            forbid_other_code(self.folder)
        if fake_pytest:
            sys.modules["pytest"] = FakePytest()  # type: ignore[assignment]
        os.environ["SUBMISSION"] = json.dumps([self.folder, package_name, fake_pytest])
        sys.modules["__main__"].__file__ = os.path.join(os.path.dirname(__file__), "spawned.py")
        self.file, sys.argv[:] = file, [file]
        try:
            self.module = self.loader.load(file)
        except KnownToHang as known:
            return {"hung": known.args[0]}
        self.monitor.take_printed()
        return {"files": sorted(self.loader.modules())}

    def reload(self) -> object:
        """Import the file again, so that nothing is cached and its threads can be watched."""
        self.watcher = probes.Watcher(self.folder)
        self.loader.forget()
        self.module = self.loader.load(self.file)
        return self.monitor.take_printed()

    def bound(self, plan: Plan, file: str) -> Callable[..., object]:
        """The function is in the stage's file, unless another is named."""
        return bind(self.loader.load(file) if file else self.module, plan)

    def call(self, plan: Plan, calls: list[list[object]], file: str = "") -> object:
        function, folder, numbers = self.bound(plan, file), self.folder, self.monitor.numbers
        answers = []
        for args in calls:
            numbers[0] += 1
            answer = attempt(function, args, folder)
            if numbers[1]:
                answer = {"printed": self.monitor.take_printed(), "answer": answer}
            answers.append(answer)
        return answers

    def watch(self, plan: Plan, calls: list[list[object]], file: str) -> object:
        """What these calls run."""
        function = self.bound(plan, file)
        with self.watcher.watching() as seen:
            answers = [attempt(function, args, self.folder) for args in calls]
        return seen | {"raised": any(isinstance(a, dict) and "raised" in a for a in answers)}

    def hiding_place(self) -> object:
        return probes.hiding_place(self.loader.modules().values())


def replier(server: Server) -> Callable[[bytes], bytes]:
    loads, dumps = json.loads, json.dumps  # the code may replace these
    reserve = [bytes(2**23)]  # room to report a MemoryError in

    def reply_to(line: bytes) -> bytes:
        method, arguments = loads(line)
        try:
            reply = {"result": getattr(server, method)(**arguments)}
        except BaseException as error:
            reserve.clear()
            reply = {"raised": encode_error(error, server.folder)}
        return dumps(reply).encode()

    return reply_to


def main(memory: int, file_size: int, server_class: type[Server] = Server) -> None:
    # Move the channel off the standard streams, so that no print or read can touch it.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    site.setquit()  # exit() and quit(), which -S leaves out
    monitor = monitor_in(os.pardir)
    monitor.install()
    sockets.adapt()
    limit_resources(memory, file_size)
    reply_to = replier(server_class(monitor))
    replies.write(b"started\n")  # a failure before this line is not the submission's
    replies.flush()
    for line in requests:
        replies.write(reply_to(line) + b"\n")
        replies.flush()
