"""A learner in every seat, as a `pettingzoo.ParallelEnv`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.spaces import Space
from numpy.typing import NDArray
from pettingzoo import ParallelEnv
from typing_extensions import Unpack

from ergon.env import Observation
from ergon.errors import InputError
from ergon.info import Info, end_info, start_info
from ergon.options import Name, Options, checked_seed, open_request, refuse_rendering
from ergon.spaces import Encoding
from ergon.worlds import Worlds

Step = tuple[
    dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]
]


class ErgonParallelEnv(ParallelEnv[str, Observation, Any]):
    """Its agents are `player_0`, `player_1` and so on. Each sees the world from its own side."""

    def __init__(
        self,
        game: Name,
        *,
        seats: Sequence[int] | None = None,
        discrete: bool = False,
        render_mode: None = None,
        **options: Unpack[Options],
    ) -> None:
        refuse_rendering(render_mode)
        self._worlds = Worlds(
            {**open_request(game, options), "seats": "all" if seats is None else list(seats)}
        )
        description = self._worlds.description
        self.encoding = Encoding(self._worlds, discrete)
        name = f"ergon_{description['game']}_v0"
        self.metadata = {"name": name, "render_modes": [], "is_parallelizable": True}
        self.render_mode = None
        taken = range(description["players"]) if seats is None else seats
        self.possible_agents = [f"player_{seat}" for seat in taken]
        self.agents = []
        agents = self.possible_agents
        self.observation_spaces = {agent: self.encoding.observation_space() for agent in agents}
        self.action_spaces = {agent: self.encoding.action_space() for agent in agents}

    def observation_space(self, agent: str) -> Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        batch = self._worlds.reset({0: checked_seed(seed)})
        self.agents = agents = list(self.possible_agents)
        infos = {agent: start_info(batch.started[0], i) for i, agent in enumerate(agents)}
        return dict(zip(agents, batch.observations[0], strict=True)), infos

    def step(self, actions: Mapping[str, Any]) -> Step:
        self._worlds.require_running()
        agents = self.possible_agents
        if not isinstance(actions, Mapping) or set(actions) != set(agents):
            given = list(actions) if isinstance(actions, Mapping) else type(actions).__name__
            raise InputError(
                f"step() takes a dict with an action for each of {agents}, not {given}."
            )
        batch = self._worlds.step(np.hstack([self._choices(a, actions[a]) for a in agents]))
        if batch.ended:
            self.agents = []
        return (
            dict(zip(agents, batch.observations[0], strict=True)),
            dict(zip(agents, batch.rewards[0].tolist(), strict=True)),
            dict.fromkeys(agents, bool(batch.terminated[0])),
            dict.fromkeys(agents, bool(batch.truncated[0])),
            {a: end_info(batch.ended[0], i) if batch.ended else {} for i, a in enumerate(agents)},
        )

    def render(self) -> None:
        """Draws nothing: see `save_replay`."""

    def save_replay(self, path: Name) -> Path:
        """Writes the episode of the latest step, finished or not, for `ergon view`."""
        return self._worlds.save_latest(path)

    def close(self) -> None:
        self._worlds.close()

    def _choices(self, agent: str, action: object) -> NDArray[np.int32]:
        try:
            return self.encoding.choices(action)
        except InputError as error:
            raise InputError(f"{agent}: {error}") from None
