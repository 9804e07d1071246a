"""Turn a request to stop into one exception, so that everything is cleaned up on the way out."""

import signal

SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def stop_on_signals(exception: type[BaseException]) -> None:
    def stop(number: int, frame: object) -> None:
        for other in SIGNALS:  # a second one must not cut the cleaning short
            signal.signal(other, lambda *_: None)
        raise exception

    for number in SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN or number == signal.SIGINT:  # as under nohup
            signal.signal(number, stop)
