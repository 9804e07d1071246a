"""The page's worker, in ordinary Python: it answers each line of its input."""

import signal
import sys

NOT_IN_A_BROWSER = [
    "click",
    "filelock",
    "flask",
    "msgspec",
    "psutil",
    "resource",
    "rich",
    "tomlkit",
]

if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(NOT_IN_A_BROWSER))
    from grader.practice.in_browser import requests

    requests.prepare()
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, 0.05, 0.05)
    for line in sys.stdin:
        print(requests.Requests(lambda news: None)(line), flush=True)
    signal.setitimer(signal.ITIMER_REAL, 0)
