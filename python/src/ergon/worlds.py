"""The worlds behind every kind of environment.

An episode follows from its seed and its actions, so those are kept here. A copy, a forked child
or a step that Ctrl-C cut off starts new engines, and plays the running episodes again.
"""

import warnings
from collections.abc import Callable, Collection, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ergon.engine import Message
from ergon.errors import EngineError, ErgonError, InputError, ResetNeeded
from ergon.options import Name, whole_number
from ergon.pool import NEXT_SEED, RESET, STEP, WAIT, Batch, Pool

MOST_WORLDS = 65_536
MOST_CORES = 256

Result = TypeVar("Result")


@dataclass
class Episode:
    seed: int
    actions: list[list[Any]] = field(default_factory=list)
    is_over: bool = False


class Worlds:
    def __init__(
        self, request: Message, count: int = 1, cores: int = 1, autoreset: str = "none"
    ) -> None:
        self.count = whole_number(count, "num_envs", 1, MOST_WORLDS)
        self.request = deepcopy({**request, "worlds": self.count, "autoreset": autoreset})
        self.folder = Path.cwd()
        self._cores = min(whole_number(cores, "cores", 1, MOST_CORES), self.count)
        self._pool: Pool | None = Pool(self.request, self.folder, self._cores)
        self.description = self._pool.description
        self._episodes: dict[int, Episode] = {}
        self._finished: dict[int, Episode] = {}
        self._finished_in_pool: set[int] = set()
        self._observations: NDArray[Any] = np.empty(0)
        self._failure: str | None = None
        self._forfeiters: set[str] = set()
        self._is_closed = False
        for warning in self.description["warnings"]:
            warnings.warn(warning, stacklevel=4)

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_pool": None}

    def close(self) -> None:
        self._is_closed = True
        if self._pool:
            self._pool.close()

    def reset(self, seeds: Mapping[int, int | None]) -> Batch:
        """Begins an episode in each of these worlds. None derives a seed from the world's last."""
        if len(seeds) == self.count:
            self._failure = None
        elif not self._episodes:
            raise ResetNeeded("The first reset() must reset every environment.")
        return self._in_pool(lambda pool: self._note(self._begin(pool, seeds)), abandoned=seeds)

    def require_running(self) -> None:
        if not self._episodes:
            raise ResetNeeded("Call reset() before the first step().")
        if self.request["autoreset"] != "none":
            return
        for world, episode in self._episodes.items():
            if episode.is_over:
                where = f" in environment {world}" if self.count > 1 else ""
                raise ResetNeeded(f"The episode{where} is over. Call reset() to begin another.")

    def step(self, actions: NDArray[Any]) -> Batch:
        """`actions` has a row for each world, and has been checked."""
        self.require_running()

        def play(pool: Pool) -> Batch:
            batch = pool.step([STEP] * self.count, [NEXT_SEED] * self.count, actions)
            for episode, action in zip(self._episodes.values(), actions.tolist(), strict=True):
                if not episode.is_over:
                    episode.actions.append(action)
            return self._note(batch)

        batch = self._in_pool(play)
        self._warn_of_forfeits(batch)
        return batch

    def save_latest(self, path: Name) -> Path:
        """The only world's running episode, or the one before if that has had no step yet."""
        episode = self._episodes.get(0)
        has_begun = episode is not None and bool(episode.actions)
        return self.save(path, 0, running=has_begun or not self._finished)

    def save(self, path: Name, world: int, running: bool) -> Path:
        world = whole_number(world, "index", 0, self.count - 1)
        episode = (self._episodes if running else self._finished).get(world)
        if episode is None:
            cause = "none has finished yet" if self._episodes else "reset() has not been called"
            raise InputError(f"There is no episode to save: {cause}.")
        file = Path(path).expanduser().absolute()

        def write(pool: Pool) -> InputError | None:
            # The engine's own record is exact even where an opponent would not repeat itself.
            which: Message = {"current": not episode.is_over}
            if episode.is_over and world not in self._finished_in_pool:
                which = {"seed": episode.seed, "actions": episode.actions}
            try:
                pool.save(world, {"path": file, **which})
            except InputError as refusal:
                return refusal
            return None

        if refusal := self._in_pool(write):
            raise refusal
        return file

    def _in_pool(self, work: Callable[[Pool], Result], abandoned: Collection[int] = ()) -> Result:
        """Work that is cut off leaves replies unread, so its engines are not used again."""
        if self._is_closed:
            raise EngineError("The environment is closed.")
        if self._failure is not None:
            raise EngineError(f"Call reset(), since the episodes were lost: {self._failure}")
        pool, self._pool = self._pool, None
        try:
            if pool is None or not pool.is_open:
                pool = Pool(self.request, self.folder, self._cores)
                self._restore(pool, abandoned)
            result = work(pool)
        except BaseException as error:
            if isinstance(error, ErgonError):
                self._failure = str(error)
            if pool:
                pool.close()
            raise
        self._pool = pool
        return result

    def _restore(self, pool: Pool, abandoned: Collection[int]) -> None:
        self._finished_in_pool = set()
        for part in ("rules", "config", "encoding"):
            if pool.description.get(part) != self.description.get(part):
                raise EngineError(f"Since this environment was made, its {part} changed.")
        if not self._episodes:
            return
        kept = {w: episode.actions for w, episode in self._episodes.items() if w not in abandoned}
        batch = self._begin(pool, {w: episode.seed for w, episode in self._episodes.items()})
        for turn in range(max(map(len, kept.values()), default=0)):
            commands, actions = [WAIT] * self.count, self._no_actions()
            for world, history in kept.items():
                if turn < len(history):
                    commands[world], actions[world] = STEP, history[turn]
            batch = pool.step(commands, [NEXT_SEED] * self.count, actions)
            kept.update({ending["world"]: [] for ending in batch.ended})
        if not np.array_equal(batch.observations[list(kept)], self._observations[list(kept)]):
            raise EngineError(
                "The running episodes went differently when they were played again. An opponent "
                "has changed, or does not take its random numbers from the seed that it is given."
            )

    def _begin(self, pool: Pool, seeds: Mapping[int, int | None]) -> Batch:
        commands, numbers = [WAIT] * self.count, [NEXT_SEED] * self.count
        for world, seed in seeds.items():
            commands[world], numbers[world] = RESET, NEXT_SEED if seed is None else seed
        return pool.step(commands, numbers, self._no_actions())

    def _no_actions(self) -> NDArray[Any]:
        learners = self.description["learners"]
        if self.request.get("text"):
            return np.full((self.count, learners), None)
        parts = len(self.description["encoding"]["actions"])
        return np.zeros((self.count, learners * parts), np.int32)

    def _note(self, batch: Batch) -> Batch:
        for ending in batch.ended:
            world = ending["world"]
            self._episodes[world].is_over = True
            self._finished[world] = self._episodes[world]
            self._finished_in_pool.add(world)
        self._episodes.update({start["world"]: Episode(start["seed"]) for start in batch.started})
        self._observations = batch.observations.copy()
        return batch

    def _warn_of_forfeits(self, batch: Batch) -> None:
        for ending in batch.ended:
            for forfeit in ending["forfeits"]:
                name = ending["players"][forfeit["player"]]
                if name not in self._forfeiters:
                    self._forfeiters.add(name)
                    where = f"in turn {forfeit['turn']} of seed {ending['seed']}"
                    warnings.warn(f"{name} forfeited {where}: {forfeit['detail']}", stacklevel=4)
