"""Many worlds at once, as a `gymnasium.vector.VectorEnv` of version 0.29 or 1.x."""

from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray
from typing_extensions import Unpack

from ergon.errors import InputError
from ergon.info import Info, end_info, start_info
from ergon.options import Name, Options, one_seat, open_request, refuse_rendering, seeds_by_world
from ergon.pool import Batch
from ergon.spaces import Encoding
from ergon.worlds import Worlds

IS_GYMNASIUM_0 = gymnasium.__version__.startswith("0.")
FINAL_OBSERVATION = "final_observation" if IS_GYMNASIUM_0 else "final_obs"
#: The engine's words for the values of Gymnasium's `AutoresetMode`.
AUTORESETS = {"NextStep": "next-step", "SameStep": "same-step", "Disabled": "none"}

Array = NDArray[Any]
Seeds = int | Sequence[int | None] | NDArray[np.integer[Any]] | None


class ErgonVectorEnv(gymnasium.vector.VectorEnv):
    """Gives what a `SyncVectorEnv` of `ergon.make` would, on any number of cores."""

    # Until the constructor has finished, there is nothing for Gymnasium's `__del__` to close.
    closed = True

    def __init__(
        self,
        game: Name,
        num_envs: int = 1,
        *,
        autoreset_mode: str | Enum | None = None,
        cores: int = 1,
        seat: int | None = None,
        discrete: bool = False,
        render_mode: None = None,
        max_episode_steps: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        refuse_rendering(render_mode)
        options.setdefault("max_turns", max_episode_steps)
        mode = _mode_named(autoreset_mode)
        request = {**open_request(game, options), "seats": one_seat(seat)}
        self._worlds = Worlds(request, num_envs, cores, AUTORESETS[mode])
        self.encoding = Encoding(self._worlds, discrete)
        self.num_envs = self._worlds.count
        self.single_observation_space = self.encoding.observation_space()
        self.single_action_space = self.encoding.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        # The enum is new in Gymnasium 1.1.
        self.autoreset_mode = getattr(gymnasium.vector, "AutoresetMode", str)(mode)
        self.metadata = {"render_modes": [], "autoreset_mode": self.autoreset_mode}
        # Gymnasium 0.29 sets these in a constructor that 1.0 does not have.
        self.is_vector_env, self.closed, self.viewer = True, False, None

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, Info]:
        """`options={"reset_mask": mask}` resets only some of the environments."""
        seeds = seeds_by_world(seed, self.num_envs)
        mask = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise InputError(f"reset_mask must be {self.num_envs} booleans, and is {mask!r:.80}.")
        if seeds[0] is not None:
            gymnasium.Env.reset(self, seed=seeds[0])  # type: ignore[arg-type]
        batch = self._worlds.reset({world: seeds[world] for world in np.flatnonzero(mask).tolist()})
        return batch.observations[:, 0], self._infos(batch)

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, Info]:
        batch = self._worlds.step(self.encoding.choices(actions, self.num_envs))
        rewards = batch.rewards[:, 0].astype(np.float64)
        infos = self._infos(batch)
        return batch.observations[:, 0], rewards, batch.terminated, batch.truncated, infos

    def save_replay(self, path: Name, index: int = 0, *, running: bool = False) -> Path:
        """Writes one environment's last finished episode, or its running one, for `ergon view`."""
        return self._worlds.save(path, index, running)

    def close_extras(self, **kwargs: Any) -> None:
        self._worlds.close()

    def _infos(self, batch: Batch) -> Info:
        infos = {start["world"]: start_info(start) for start in batch.started}
        finals = {}
        for ending in batch.ended:
            world, info = ending["world"], end_info(ending)
            if world in infos:
                finals[world] = info
                infos[world] |= {FINAL_OBSERVATION: ending["observations"][0], "final_info": info}
            else:
                infos[world] = info
        columns = _columns(infos, self.num_envs)
        if finals and not IS_GYMNASIUM_0:
            columns["final_info"] = _columns(finals, self.num_envs)
        return columns

    # The vector wrappers of Gymnasium 0.29 reset and step in two halves.

    def reset_async(self, **arguments: Any) -> None:
        pass

    def reset_wait(self, **arguments: Any) -> tuple[Array, Info]:
        return self.reset(**arguments)

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, Array, Info]:
        return self.step(self._actions)


def _columns(infos: dict[int, Info], worlds: int) -> Info:
    """An array and a mask for each key, as from `_add_info`, which would take a third of a step."""
    columns: Info = {}
    for world, info in infos.items():
        for key, value in info.items():
            if key not in columns:
                is_number = type(value) in (int, float)
                columns[key] = (
                    np.zeros(worlds, type(value)) if is_number else np.empty(worlds, object)
                )
                columns["_" + key] = np.zeros(worlds, bool)
            columns[key][world], columns["_" + key][world] = value, True
    return columns


def _mode_named(mode: str | Enum | None) -> str:
    """The default is that of the installed Gymnasium, which its wrappers expect."""
    if mode is None:
        return "SameStep" if IS_GYMNASIUM_0 else "NextStep"
    letters = "".join(filter(str.isalpha, str(getattr(mode, "value", mode)))).lower()
    for name in AUTORESETS:
        if letters == name.lower():
            return name
    raise InputError(f"autoreset_mode must be one of {', '.join(AUTORESETS)}, and is {mode!r}.")
