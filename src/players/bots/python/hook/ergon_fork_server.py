"""Imports ahead, and then forks one child at a time. fork-server.ts is the other end."""

from __future__ import annotations

import gc
import os
import socket
import sys

import ergon_quick_exit

REPORTS = 3
SOCKET_FOLDER = 4
STANDARD_STREAMS = (0, 1, 2)


class ForkServer:
    def __init__(self) -> None:
        self.modules = os.environ.pop("ERGON_IMPORT_AHEAD").split()
        self.isolate = os.setpgrp
        if "ERGON_HIDDEN_COPY" in os.environ:
            from ergon_isolation import Isolation

            self.isolate = Isolation(os.environ.pop("ERGON_HIDDEN_COPY")).enter
        self.listener = socket.socket(socket.AF_UNIX)
        self.listener.bind(f"/proc/self/fd/{SOCKET_FOLDER}/socket")
        self.listener.listen()
        os.close(SOCKET_FOLDER)

    def serve(self) -> None:
        """Returns only in a child that is ready for the bot."""
        self.warm_up()
        self.fork_for_each_match()

    def warm_up(self) -> None:
        loaded = set(sys.modules)
        for name in self.modules:
            __import__(name)
        # A child's collector would otherwise write to every page that it shares, and so copy it.
        gc.freeze()
        if os.fork() == 0:
            self.become_child()
            os._exit(0)
        if os.wait()[1] != 0:
            raise ChildProcessError("a trial child failed")
        report("ready", *{name.partition(".")[0] for name in set(sys.modules) - loaded})

    def fork_for_each_match(self) -> None:
        while True:
            streams = [self.listener.accept()[0].detach() for _ in STANDARD_STREAMS]
            child = os.fork()
            for stream, descriptor in zip(streams, STANDARD_STREAMS):
                if child == 0:
                    os.dup2(stream, descriptor)
                os.close(stream)
            if child == 0:
                return self.become_child()
            report("forked", child)
            status = os.waitpid(child, 0)[1]
            if os.WIFSIGNALED(status):
                report("killed", os.WTERMSIG(status))
            else:
                report("exited", os.WEXITSTATUS(status))

    def become_child(self) -> None:
        self.listener.close()
        os.close(REPORTS)
        self.isolate()
        # The folder is made anew after a match that wrote to it.
        os.chdir(os.environ["PWD"])
        # The standard library's `random` does this by itself.
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed()
        ergon_quick_exit.install()


def report(*words: object) -> None:
    os.write(REPORTS, " ".join(map(str, words)).encode() + b"\n")
