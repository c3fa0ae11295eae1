"""Worlds that are shared out among engines, one for each core, and stepped as one batch."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ergon.engine import Engine, Message

#: What a world is told to do.
WAIT, STEP, RESET = 0, 1, 2
#: In place of a seed: derive one from the world's last.
NEXT_SEED = -1


@dataclass
class Batch:
    """What the worlds gave back. Arrays go by world, and then by learner."""

    #: Features, or in a text environment prompts.
    observations: NDArray[Any]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    started: list[Message]
    #: Where the next episode began at once, each has its last `observations`.
    ended: list[Message]
    #: The first engine's reply, for what only a text environment is told.
    reply: Message


class Pool:
    def __init__(self, request: Message, folder: Path, cores: int) -> None:
        worlds = request["worlds"]
        edges = [worlds * core // cores for core in range(cores + 1)]
        self._shares = [slice(first, end) for first, end in pairwise(edges)]
        self._resets_at_once = request["autoreset"] == "same-step"
        self._is_text = bool(request.get("text"))
        self._engines: list[Engine] = []
        try:
            for share in self._shares:
                self._engines.append(Engine(folder))
                self._engines[-1].send({**request, "worlds": share.stop - share.start})
            self.description, *_ = [engine.receive()[0] for engine in self._engines]
        except BaseException:
            self.close()
            raise

    @property
    def is_open(self) -> bool:
        return all(engine.is_open for engine in self._engines)

    def close(self) -> None:
        for engine in self._engines:
            engine.close()

    def step(self, commands: Sequence[int], seeds: Sequence[int], actions: NDArray[Any]) -> Batch:
        """`actions` has a row for each world, of 32-bit integers or of texts."""
        for engine, share in zip(self._engines, self._shares, strict=True):
            data = np.array(seeds[share], "<f8").tobytes()
            data += np.array(commands[share], "<i4").tobytes()
            if self._is_text:
                engine.send({"type": "step", "answers": actions[share].ravel().tolist()}, data)
            else:
                engine.send({"type": "step"}, data + actions[share].astype("<i4").tobytes())
        batches = list(map(self._receive, self._engines, self._shares))
        return batches[0] if len(batches) == 1 else _joined(batches)

    def save(self, world: int, request: Message) -> Message:
        """Asks the engine that has this world, by the number that it has there."""
        core = next(core for core, share in enumerate(self._shares) if world < share.stop)
        where = {} if "seed" in request else {"world": world - self._shares[core].start}
        return self._engines[core].ask({"type": "save", **where, **request})

    def _receive(self, engine: Engine, share: slice) -> Batch:
        reply, data = engine.receive()
        take = _Arrays(data).take
        worlds, learners = share.stop - share.start, self.description["learners"]
        if self._is_text:
            observations = np.array(reply["prompts"], object).reshape(worlds, learners)
        else:
            features = len(self.description["encoding"]["features"])
            observations = take("<f4", worlds, learners, features)
        rewards = take("<f4", worlds, learners)
        if self._resets_at_once:
            for ending in reply["ended"]:
                ending["observations"] = take("<f4", *observations.shape[1:])
        for news in (*reply["started"], *reply["ended"]):
            news["world"] += share.start
        flags = take("?", worlds), take("?", worlds)
        return Batch(observations, rewards, *flags, reply["started"], reply["ended"], reply)


class _Arrays:
    """Reads the arrays that follow each other in a frame's data."""

    def __init__(self, data: memoryview) -> None:
        self._data = data
        self._offset = 0

    def take(self, dtype: str, *shape: int) -> NDArray[Any]:
        array: NDArray[Any] = np.ndarray(shape, dtype, self._data, self._offset)
        self._offset += array.nbytes
        # The frame's JSON has left it unaligned.
        return array.copy()


def _joined(batches: list[Batch]) -> Batch:
    return Batch(
        np.concatenate([batch.observations for batch in batches]),
        np.concatenate([batch.rewards for batch in batches]),
        np.concatenate([batch.terminated for batch in batches]),
        np.concatenate([batch.truncated for batch in batches]),
        [start for batch in batches for start in batch.started],
        [ending for batch in batches for ending in batch.ended],
        batches[0].reply,
    )
