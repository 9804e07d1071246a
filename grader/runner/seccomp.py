"""A filter for the system calls that Landlock leaves open. See seccomp(2)."""

import errno
import os
import platform
import struct
from collections.abc import Collection

MACHINES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}  # with the kernel's name for each
# fmt: off
NUMBERS = {  # on each of those machines
    "socket": (41, 198), "socketpair": (53, 199), "connect": (42, 203),
    "io_uring_setup": (425, 425), "bpf": (321, 280), "perf_event_open": (298, 241),
    "kill": (62, 129), "tkill": (200, 130), "tgkill": (234, 131), "pidfd_send_signal": (424, 424),
    "rt_sigqueueinfo": (129, 138), "rt_tgsigqueueinfo": (297, 240),
    "fcntl": (72, 25), "ioctl": (16, 29), "syslog": (103, 116), "seccomp": (317, 277),
    "prlimit64": (302, 261), "setpriority": (141, 140), "ioprio_set": (251, 30),
    "sched_setparam": (142, 118), "sched_setscheduler": (144, 119),
    "sched_setaffinity": (203, 122), "sched_setattr": (314, 274),
    "shmget": (29, 194), "shmat": (30, 196), "shmctl": (31, 195),
    "semget": (64, 190), "semop": (65, 193), "semctl": (66, 191), "semtimedop": (220, 192),
    "msgget": (68, 186), "msgsnd": (69, 189), "msgrcv": (70, 188), "msgctl": (71, 187),
    "mq_open": (240, 180), "mq_unlink": (241, 181),
    "add_key": (248, 217), "request_key": (249, 218), "keyctl": (250, 219),
    "truncate": (76, 45), "open": (2, None), "openat": (257, 56), "openat2": (437, 437),
    "chmod": (90, None), "fchmod": (91, 52), "fchmodat": (268, 53),
    "chown": (92, None), "fchown": (93, 55), "lchown": (94, None), "fchownat": (260, 54),
    "setxattr": (188, 5), "lsetxattr": (189, 6), "fsetxattr": (190, 7),
    "removexattr": (197, 14), "lremovexattr": (198, 15), "fremovexattr": (199, 16),
}
# fmt: on
FIRST_UNKNOWN = 452  # newer calls, and those of x32, look as if the kernel did not have them
# The versions of Landlock that can stop these by themselves.
TRUNCATION, SIGNALS, LOCAL_SOCKETS = 3, 6, 9

LOAD, AND, IF_EQUAL, IF_AT_LEAST, RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
ALLOW, ASK_GRADER, ERROR = 0x7FFF0000, 0x7FC00000, 0x50000
DENY, MISSING, SKIP = ERROR | errno.EPERM, ERROR | errno.ENOSYS, ERROR | 0
AF_UNIX, STREAM, SEQPACKET, SIGURG = 1, 1, 5, 23
SET_OWNER = {"fcntl": (8, 15), "ioctl": (0x8901, 0x8902)}  # the owner of a file gets its signals

Steps = list[bytes]


def numbers() -> dict[str, int]:
    column = list(MACHINES).index(platform.machine())
    return {name: number for name, row in NUMBERS.items() if (number := row[column])}


def step(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)


def always(action: int) -> Steps:
    return [step(RETURN, action)]


def when(argument: int, values: Collection[int], action: int, mask: int = 2**32 - 1) -> Steps:
    steps = [step(LOAD, 16 + 8 * argument), step(AND, mask)]
    for value in values:
        steps += [step(IF_EQUAL, value, 0, 1), *always(action)]
    return steps


def only(argument: int, value: int) -> Steps:
    return [step(LOAD, 16 + 8 * argument), step(IF_EQUAL, value, 1, 0), *always(DENY)]


def rules(version: int) -> dict[str, Steps]:
    """For this version of Landlock. A call whose steps decide nothing is allowed."""
    found: dict[str, Steps] = {}

    def add(names: str, steps: Steps) -> None:
        found.update(dict.fromkeys(names.split(), steps))

    # Even a pair of datagram sockets could send to any address.
    streams = when(1, (STREAM, SEQPACKET), ALLOW, mask=0xF)
    add("socket socketpair", [*only(0, AF_UNIX), *streams, *always(DENY)])
    add("io_uring_setup", always(MISSING))  # it makes calls that no filter sees
    add("bpf perf_event_open syslog add_key request_key keyctl mq_open mq_unlink", always(DENY))
    add("shmget shmat shmctl semget semop semctl semtimedop", always(DENY))
    add("msgget msgsnd msgrcv msgctl", always(DENY))
    add("prlimit64 sched_setparam sched_setscheduler sched_setaffinity sched_setattr", only(0, 0))
    add("setpriority", only(0, 0) + only(1, 0))  # these name the calling process
    add("ioprio_set", only(0, 1) + only(1, 0))
    add("chmod fchmod fchmodat", always(ASK_GRADER))
    add("chown fchown lchown fchownat", always(SKIP))  # as root, cp and tar fail at an error
    add("setxattr lsetxattr fsetxattr", always(ERROR | errno.EOPNOTSUPP))
    add("removexattr lremovexattr fremovexattr", always(ERROR | errno.EOPNOTSUPP))
    if version < LOCAL_SOCKETS:
        add("socket connect", always(DENY))
    if version < SIGNALS:
        add("kill tkill rt_sigqueueinfo rt_tgsigqueueinfo", always(ASK_GRADER))
        # Go sends this to its own threads all the time. By default a process ignores it.
        add("tgkill", when(2, [SIGURG], ALLOW) + always(ASK_GRADER))
        add("pidfd_send_signal", always(MISSING))
        found |= {name: when(1, requests, DENY) for name, requests in SET_OWNER.items()}
    if version < TRUNCATION:
        not_for_writing = (os.O_TRUNC, os.O_TRUNC | 3)
        add("open", when(1, not_for_writing, DENY, mask=os.O_TRUNC | 3))
        add("openat", when(2, not_for_writing, DENY, mask=os.O_TRUNC | 3))
        add("openat2", always(MISSING))
        add("truncate", always(DENY))
    return found


def program(version: int) -> Steps:
    steps = [step(LOAD, 4), step(IF_EQUAL, MACHINES[platform.machine()], 1, 0), *always(MISSING)]
    steps += [step(LOAD, 0), step(IF_AT_LEAST, FIRST_UNKNOWN, 0, 1), *always(MISSING)]
    known = numbers()
    for name, rule in rules(version).items():
        if name in known:
            steps += [step(IF_EQUAL, known[name], 0, len(rule) + 1), *rule, *always(ALLOW)]
    return steps + always(ALLOW)
