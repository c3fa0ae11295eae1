"""One engine process, and the frames that pass between it and Python."""

import json
import os
import struct
import subprocess
import weakref
from io import FileIO
from pathlib import Path
from typing import Any, cast

from ergon.errors import EngineError, InputError
from ergon.node import ergon_command

Message = dict[str, Any]

#: A frame is the sizes of its JSON and its data in bytes, and then both.
SIZES = struct.Struct("<II")
EXIT_PATIENCE_SECONDS = 3


class Engine:
    """It exits when its input closes, so it cannot outlive Python, however Python ends."""

    def __init__(self, folder: Path) -> None:
        self._process = subprocess.Popen(
            ergon_command("env"),
            cwd=folder if folder.is_dir() else None,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            # Ctrl-C at the terminal is for Python, which may catch it and go on.
            start_new_session=True,
        )
        self._requests = cast(FileIO, self._process.stdin)
        self._replies = cast(FileIO, self._process.stdout)
        self._finalizer = weakref.finalize(self, _stop, self._process)
        _engines.add(self)

    @property
    def is_open(self) -> bool:
        return self._finalizer.alive

    def close(self) -> None:
        self._finalizer()

    def ask(self, request: Message) -> Message:
        self.send(request)
        return self.receive()[0]

    def send(self, request: Message, data: bytes = b"") -> None:
        text = as_json(request).encode()
        unsent = memoryview(SIZES.pack(len(text), len(data)) + text + data)
        try:
            while unsent:
                unsent = unsent[self._requests.write(unsent) :]
        except BrokenPipeError:
            raise self._stopped() from None

    def receive(self) -> tuple[Message, memoryview]:
        head = self._read(SIZES.size + 1)
        if not head.endswith(b"{"):
            self.close()
            raise EngineError(f"Something else wrote to the engine's output: {bytes(head)!r}…")
        text_size, data_size = SIZES.unpack_from(head)
        body = self._read(text_size - 1 + data_size)
        reply: Message = json.loads(b"{" + body[: text_size - 1])
        if reply["type"] == "error":
            raise (InputError if reply["kind"] == "input" else EngineError)(reply["message"])
        return reply, memoryview(body)[text_size - 1 :]

    def _read(self, size: int) -> bytearray:
        whole = bytearray(size)
        unread = memoryview(whole)
        while unread:
            count = self._replies.readinto(unread)
            if not count:
                raise self._stopped()
            unread = unread[count:]
        return whole

    def _stopped(self) -> EngineError:
        self.close()
        code = self._process.returncode
        how = f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"
        return EngineError(f"The engine {how}. Whatever it had to say is on stderr.")

    def _disown(self) -> None:
        """A forked child must neither talk to its parent's engine nor hold its input open."""
        self._finalizer.detach()
        self._requests.close()
        self._replies.close()
        self._process.poll()


def _stop(process: "subprocess.Popen[bytes]") -> None:
    for pipe in (process.stdin, process.stdout):
        cast(FileIO, pipe).close()
    try:
        process.wait(EXIT_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        pass
    finally:
        process.kill()
        process.wait()


def as_json(value: object) -> str:
    try:
        return json.dumps(value, allow_nan=False, default=_as_plain)
    except (TypeError, ValueError) as error:
        raise InputError(f"Settings must be plain, finite data: {error}") from None


def _as_plain(value: Any) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{value!r} is not.")


def _disown_all() -> None:
    for engine in _engines:
        engine._disown()


_engines: "weakref.WeakSet[Engine]" = weakref.WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
