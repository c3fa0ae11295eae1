"""One learner in one world, as a `gymnasium.Env`."""

from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ergon.info import Info, end_info, start_info
from ergon.options import Name, Options, checked_seed, one_seat, open_request, refuse_rendering
from ergon.spaces import Encoding
from ergon.worlds import Worlds

Observation = NDArray[np.float32]


class ErgonEnv(gymnasium.Env[Observation, Any]):
    """`reset(seed=7)` begins the match that `ergon run --seed 7` plays."""

    metadata = {"render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        game: Name,
        *,
        seat: int | None = None,
        discrete: bool = False,
        render_mode: None = None,
        **options: Unpack[Options],
    ) -> None:
        refuse_rendering(render_mode)
        self._worlds = Worlds({**open_request(game, options), "seats": one_seat(seat)})
        self.encoding = Encoding(self._worlds, discrete)
        self.observation_space = self.encoding.observation_space()
        self.action_space = self.encoding.action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        seed = checked_seed(seed)
        super().reset(seed=seed)
        batch = self._worlds.reset({0: seed})
        return batch.observations[0, 0], start_info(batch.started[0])

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        batch = self._worlds.step(self.encoding.choices(action))
        return (
            batch.observations[0, 0],
            float(batch.rewards[0, 0]),
            bool(batch.terminated[0]),
            bool(batch.truncated[0]),
            end_info(batch.ended[0]) if batch.ended else {},
        )

    def render(self) -> None:
        """Draws nothing: see `save_replay`."""

    def save_replay(self, path: Name) -> Path:
        """Writes the episode of the latest step, finished or not, for `ergon view`."""
        return self._worlds.save_latest(path)

    def close(self) -> None:
        self._worlds.close()
