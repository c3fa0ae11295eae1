"""Gives a forked child what bubblewrap gives a new process: namespaces of its own, and no rights.

The fork server is inside bubblewrap already, which has chosen the files and made them read-only.
"""

from __future__ import annotations

import ctypes
import fcntl
import os
import signal
import socket
import struct

# From <sched.h>, <sys/mount.h>, <sys/prctl.h>, <linux/capability.h> and <net/if.h>.
NEW_NAMESPACES = {
    "mount": 0x00020000,
    "cgroup": 0x02000000,
    "hostname": 0x04000000,
    "ipc": 0x08000000,
    "user": 0x10000000,
    "pid": 0x20000000,
    "network": 0x40000000,
}
MS_RDONLY, MS_NOSUID, MS_NODEV, MS_NOEXEC = 1, 2, 4, 8
MS_REMOUNT, MS_BIND, MS_REC = 32, 4096, 16384
PR_CAPBSET_DROP = 24
CAPABILITY_VERSION_3 = 0x20080522
SIOCSIFFLAGS, IFF_UP = 0x8914, 1

libc = ctypes.CDLL(None, use_errno=True)


class Isolation:
    def __init__(self, hidden_copy: str) -> None:
        self.hidden_copy = hidden_copy
        self.scratch_bytes = os.environ.pop("ERGON_SCRATCH_BYTES")
        with open("/proc/sys/kernel/cap_last_cap", "rb") as last:
            self.capabilities = range(int(last.read()) + 1)

    def enter(self) -> None:
        """Returns in process 2 of the new namespaces. Two others stay behind, and wait for it."""
        enter_namespaces()
        fork_and_wait()
        os.setsid()
        self.mount_files()
        start_loopback()
        self.drop_capabilities()
        fork_and_wait()

    def mount_files(self) -> None:
        bind(self.hidden_copy, os.environ["PWD"])
        # A runtime may be installed under /tmp, and has to show through the new one.
        os.chdir("/tmp")
        for folder in ("/tmp", "/dev/shm"):
            mount("tmpfs", folder, MS_NOSUID | MS_NODEV, f"mode=755,size={self.scratch_bytes}")
        for name in os.listdir("."):
            os.mkdir(f"/tmp/{name}")
            bind(name, f"/tmp/{name}")
        os.chdir(os.environ["PWD"])
        mount("devpts", "/dev/pts", MS_NOSUID | MS_NOEXEC, "newinstance,ptmxmode=666,mode=620")
        plain = MS_NOSUID | MS_NODEV | MS_NOEXEC
        mount("proc", "/proc", plain)
        write("/proc/sys/user/max_user_namespaces", "0")
        mount("proc", "/proc", plain | MS_REMOUNT | MS_RDONLY)

    def drop_capabilities(self) -> None:
        for capability in self.capabilities:
            check(libc.prctl(PR_CAPBSET_DROP, ctypes.c_ulong(capability)))
        check(libc.capset(struct.pack("Ii", CAPABILITY_VERSION_3, 0), bytes(24)))


def enter_namespaces() -> None:
    user, group = os.getuid(), os.getgid()
    check(libc.unshare(sum(NEW_NAMESPACES.values())))
    write("/proc/self/setgroups", "deny")
    write("/proc/self/uid_map", f"{user} {user} 1")
    write("/proc/self/gid_map", f"{group} {group} 1")


def fork_and_wait() -> None:
    """Returns in the child. The parent reaps orphans, and ends as a shell would after the child."""
    child = os.fork()
    if child == 0:
        return
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.closerange(0, 3)
    ended, status = os.wait()
    while ended != child:
        ended, status = os.wait()
    os._exit(128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status))


def start_loopback() -> None:
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))


def mount(kind: str, target: str, flags: int, options: str = "") -> None:
    name = kind.encode()
    check(libc.mount(name, target.encode(), name, ctypes.c_ulong(flags), options.encode()))


def bind(source: str, target: str) -> None:
    flags = ctypes.c_ulong(MS_BIND | MS_REC)
    check(libc.mount(os.fsencode(source), os.fsencode(target), None, flags, None))


def write(path: str, text: str) -> None:
    descriptor = os.open(path, os.O_WRONLY)
    os.write(descriptor, text.encode())
    os.close(descriptor)


def check(result: int) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
