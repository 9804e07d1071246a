"""Turn a request to stop into one KeyboardInterrupt, at a moment when it can do no harm."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

NAMES = ("SIGINT", "SIGTERM", "SIGHUP")
SIGNALS = [getattr(signal, name) for name in NAMES if hasattr(signal, name)]


class _Stop:
    allowed = True
    wanted = False
    raised = False  # only once: a second signal must not interrupt the clean-up


def stop_on_signals() -> None:
    def handle(number: int, frame: object) -> None:
        _Stop.wanted = True
        _allow(_Stop.allowed)

    for number in SIGNALS:
        if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN:  # as by nohup
            signal.signal(number, handle)


@contextmanager
def interruptible(allowed: bool) -> Iterator[None]:
    """Inside `interruptible(False)` a stop waits. Use it to start a process, or to clean up."""
    before = _Stop.allowed
    try:
        _allow(allowed)
        yield
    finally:
        _allow(before)


def _allow(allowed: bool) -> None:
    _Stop.allowed = allowed
    if allowed and _Stop.wanted and not _Stop.raised:
        _Stop.raised = True
        raise KeyboardInterrupt
