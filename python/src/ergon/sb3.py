"""Many worlds at once, as Stable-Baselines3's own `VecEnv`."""

import time
from pathlib import Path
from typing import Any

import gymnasium
from numpy.typing import NDArray
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn
from typing_extensions import Unpack

from ergon.engine import Message
from ergon.info import Info, end_info, start_info
from ergon.options import Name, Options, one_seat, open_request, seeds_by_world
from ergon.pool import Batch
from ergon.spaces import Encoding
from ergon.worlds import Worlds


class ErgonVecEnv(VecEnv):
    """It reports episodes as a `Monitor` does, and wins as `is_success`."""

    def __init__(
        self,
        game: Name,
        num_envs: int = 1,
        *,
        cores: int = 1,
        seat: int | None = None,
        discrete: bool = False,
        **options: Unpack[Options],
    ) -> None:
        request = {**open_request(game, options), "seats": one_seat(seat)}
        self._worlds = Worlds(request, num_envs, cores, "same-step")
        self._made_at = time.time()
        self.encoding = Encoding(self._worlds, discrete)
        self.render_mode = None
        super().__init__(
            self._worlds.count, self.encoding.observation_space(), self.encoding.action_space()
        )

    def reset(self) -> NDArray[Any]:
        batch = self._worlds.reset(dict(enumerate(seeds_by_world(self._seeds, self.num_envs))))
        self._reset_seeds()
        self._reset_options()
        self._note_starts(batch)
        return batch.observations[:, 0]

    def step_async(self, actions: NDArray[Any]) -> None:
        self._choices = self.encoding.choices(actions, self.num_envs)

    def step_wait(self) -> VecEnvStepReturn:
        batch = self._worlds.step(self._choices)
        infos: list[Info] = [{"TimeLimit.truncated": False} for _ in range(self.num_envs)]
        for ending in batch.ended:
            infos[ending["world"]] = self._final_info(ending)
        self._note_starts(batch)
        dones = batch.terminated | batch.truncated
        return batch.observations[:, 0], batch.rewards[:, 0], dones, infos

    def save_replay(self, path: Name, index: int = 0, *, running: bool = False) -> Path:
        """Writes one environment's last finished episode, or its running one, for `ergon view`."""
        return self._worlds.save(path, index, running)

    def close(self) -> None:
        self._worlds.close()

    # The worlds have no Python objects of their own, so this one answers for each.

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        setattr(self, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        raise AttributeError(f'A single world has no method "{method_name}".')

    def env_is_wrapped(
        self,
        wrapper_class: "type[gymnasium.Wrapper[Any, Any, Any, Any]]",
        indices: VecEnvIndices = None,
    ) -> list[bool]:
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def _note_starts(self, batch: Batch) -> None:
        for start in batch.started:
            self.reset_infos[start["world"]] = start_info(start)

    def _final_info(self, ending: Message) -> Info:
        info = end_info(ending)
        seconds = round(time.time() - self._made_at, 6)
        return {
            **info,
            "terminal_observation": ending["observations"][0],
            "TimeLimit.truncated": ending["truncated"] and not ending["terminated"],
            "episode": {"r": ending["returns"][0], "l": ending["turns"], "t": seconds},
            "is_success": info["outcome"] == "win",
        }
