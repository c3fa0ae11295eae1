"""Spares a child the freeing of all its modules, which takes longer than a short match."""

from __future__ import annotations

import atexit
import gc
import os
import select


def install() -> None:
    # Python lets go of this argument once it has joined all threads and run all exit functions.
    atexit.register(id, QuickExit())


class QuickExit:
    def __init__(self) -> None:
        self.process = os.getpid()
        self.descriptors = open_descriptors()

    def __del__(self) -> None:
        if os.getpid() == self.process and is_match_over() and not self.has_work_left():
            os._exit(0)
        # What the fork server has frozen may be all that still refers to an open file of the bot's.
        gc.unfreeze()

    def has_work_left(self) -> bool:
        """Whether the bot has a file to close, or an object with a finalizer."""
        kinds = set(map(type, gc.get_objects())) - {QuickExit}
        has_finalizers = any(hasattr(kind, "__del__") for kind in kinds)
        return has_finalizers or open_descriptors() != self.descriptors


def open_descriptors() -> list[str]:
    return os.listdir("/proc/self/fd")


def is_match_over() -> bool:
    """Ergon closes a bot's input after `end`, and from then on its exit code means nothing."""
    poll = select.poll()
    poll.register(0, select.POLLRDHUP)
    return any(events & select.POLLRDHUP for _, events in poll.poll(0))
