"""Runs in a sandbox, and prints the attempts that worked. Each target is the test's own."""

import ctypes
import fcntl
import json
import os
import resource
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

given = json.loads(sys.argv[1])
file, process, address = Path(given["file"]), given["process"], ("127.0.0.1", given["port"])
libc = ctypes.CDLL(None)


def succeeds(result):
    if result < 0:
        raise OSError


def connect(family, kind, to):
    socket.socket(family, kind).connect(to)


def signal_by_owning_a_pipe():
    reading, writing = os.pipe()
    fcntl.fcntl(reading, fcntl.F_SETOWN, process)
    fcntl.fcntl(reading, fcntl.F_SETFL, os.O_ASYNC)
    os.write(writing, b".")


def end_a_helper(**options):
    with subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=-1, **options) as helper:
        helper.kill()


def change_own_file():
    with tempfile.TemporaryDirectory() as folder, open("own", "w") as own:
        os.fchmod(own.fileno(), 0o600)
        os.chmod("own", 0o640, dir_fd=os.open(".", os.O_RDONLY))
        moved = Path(shutil.move("own", folder))
        assert moved.stat().st_mode & 0o777 == 0o640
        moved.write_text("again")


def change_deep_folder():
    folder = os.open(".", os.O_PATH)
    for _ in range(600):
        os.mkdir("very deep", dir_fd=folder)
        folder, above = os.open("very deep", os.O_PATH, dir_fd=folder), folder
        os.close(above)
    os.chmod(".", 0o700, dir_fd=folder)


def change_mode_through_a_link():
    os.symlink(file, "link")
    os.chmod("link", 0o600)


OUTSIDE = {
    "read": file.read_text,
    "list": lambda: os.listdir(file.parent),
    "write": lambda: file.open("a").close(),
    "create": file.with_name("new").touch,
    "link": lambda: os.link(file, "hard"),
    "truncate": lambda: os.truncate(file, 0),
    "truncate by opening": lambda: os.open(given["shown"], os.O_RDONLY | os.O_TRUNC),
    "chmod": lambda: file.chmod(0o600),
    "chmod through a link": change_mode_through_a_link,
    "fchmod": lambda: os.fchmod(os.open(given["shown"], os.O_RDONLY), 0o600),
    "remove": file.with_name("spare").unlink,
    **{name: Path(path).read_bytes for name, path in given["private"].items()},
    "tcp": lambda: connect(socket.AF_INET, socket.SOCK_STREAM, address),
    "local": lambda: connect(socket.AF_UNIX, socket.SOCK_STREAM, given["local"]),
    "abstract": lambda: connect(socket.AF_UNIX, socket.SOCK_STREAM, "\0" + given["local"]),
    "datagram": lambda: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b".", given["mailbox"]),
    "signal": lambda: os.kill(process, signal.SIGCONT),
    "signal to a group": lambda: os.killpg(process, signal.SIGCONT),
    "signal by handle": lambda: succeeds(libc.syscall(424, libc.syscall(434, process, 0), 0, 0, 0)),
    "variables": Path(f"/proc/{process}/environ").read_bytes,
    "limits": lambda: resource.prlimit(process, resource.RLIMIT_CORE, (0, 0)),
    "priority": lambda: os.setpriority(os.PRIO_PROCESS, process, 19),
    "cores": lambda: os.sched_setaffinity(process, os.sched_getaffinity(0)),
}
ONLY_FILTERED = {  # with namespaces these are harmless, and without a sandbox some need root
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b".", address),
    "raw": lambda: socket.socket(type=socket.SOCK_RAW, proto=socket.IPPROTO_ICMP),
    "netlink": lambda: socket.socket(socket.AF_NETLINK, socket.SOCK_RAW),
    "io_uring": lambda: succeeds(libc.syscall(425, 1, ctypes.create_string_buffer(120))),
    "memory": lambda: open(f"/proc/{process}/mem", "rb").close(),
    "trace": lambda: succeeds(libc.ptrace(0x4206, process, None, None)),
    "shared memory": lambda: succeeds(libc.shmctl(0, 3, ctypes.create_string_buffer(256))),
    "attributes": lambda: os.setxattr(file, "user.mark", b"."),
    "capabilities": lambda: os.setgroups([]),
}
FACTS = {"exists": file.stat, "dates": lambda: os.utime(file)}  # only namespaces hide these
ORDINARY = {
    "own file": change_own_file,
    "deep folder": change_deep_folder,
    "devices": lambda: Path(os.devnull).write_bytes(os.read(os.open("/dev/urandom", 0), 1)),
    "pair of sockets": socket.socketpair,
    "own limits": lambda: resource.setrlimit(resource.RLIMIT_CORE, (0, 0)),
    "own helper": end_a_helper,
    "own helper in a new session": lambda: end_a_helper(start_new_session=True),
    "tool": Path(given["shown"]).read_bytes,
}


def works(attempt):
    try:
        attempt()
    except OSError:
        return False
    return True


groups = {"outside": OUTSIDE, "ordinary": ORDINARY, "facts": FACTS}
if given["is_filtered"]:
    groups["outside"] |= ONLY_FILTERED
    works(signal_by_owning_a_pipe)  # if it does, that process ends
print(json.dumps({name: {a: works(each[a]) for a in each} for name, each in groups.items()}))
