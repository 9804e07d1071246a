"""Bring finished marks into results.csv and the static pages, without holding a page up."""

import threading

from ..common.errors import message_for
from ..rounds.planning.plan import PLAN
from ..rounds.record.folder import Record, Tell
from ..rounds.standings.outputs import Outputs
from ..rounds.standings.tables import publish
from .current import stamp_of

PAUSE = 1.0  # seconds; the saves that come within it are published together


class Publisher:
    def __init__(self, record: Record, tell: Tell) -> None:
        self.record, self.tell = record, tell
        self.wanted, self.closing = threading.Event(), threading.Event()
        self.told: set[str] = set()
        self.plan = self.stamp_of_plan()
        self.thread = threading.Thread(target=self.run, daemon=True)
        self.thread.start()

    def soon(self) -> None:
        self.wanted.set()

    def close(self) -> None:
        """Waits until all is published."""
        self.closing.set()
        self.thread.join()

    def run(self) -> None:
        is_last = False
        while not is_last:
            is_last = self.closing.wait(PAUSE)
            plan = self.stamp_of_plan()
            if self.wanted.is_set() or plan != self.plan:
                self.wanted.clear()
                self.plan = plan
                self.publish()

    def stamp_of_plan(self) -> object:
        return stamp_of([str(self.record.out / PLAN)])

    def publish(self) -> None:
        try:
            with self.record.locked(self.tell):
                outputs = Outputs(self.record, self.tell)
                warnings = publish(outputs, self.record.header(), self.record.entries()).warnings
                outputs.check()
        except Exception as error:
            warnings = [f"The marks are saved, but not in the tables: {message_for(error)}"]
        for warning in warnings:
            if warning not in self.told:
                self.tell(warning)
        self.told = set(warnings)
