"""Ergon's games as environments for reinforcement learning."""

from enum import Enum
from functools import partial
from typing import TYPE_CHECKING, Any

import gymnasium
from gymnasium.envs.registration import EnvSpec
from typing_extensions import Unpack

from ergon.bots import export
from ergon.env import ErgonEnv
from ergon.errors import EngineError, ErgonError, InputError, ResetNeeded
from ergon.options import Name, Options
from ergon.text import ErgonTextEnv
from ergon.vector import IS_GYMNASIUM_0, ErgonVectorEnv

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ergon.parallel import ErgonParallelEnv
    from ergon.sb3 import ErgonVecEnv

__version__ = "0.2.0"
__all__ = [
    "EngineError",
    "ErgonEnv",
    "ErgonError",
    "ErgonTextEnv",
    "ErgonVectorEnv",
    "InputError",
    "Options",
    "ResetNeeded",
    "export",
    "make",
    "make_sb3",
    "make_vec",
    "parallel_env",
    "text_env",
]

ENTRY_POINT = "ergon.env:ErgonEnv"
VECTOR_ENTRY_POINT = "ergon.vector:ErgonVectorEnv"
IDS = {game: f"ergon/{game.title()}-v0" for game in ("duel", "salvage", "forage")}

for _game, _id in IDS.items():
    # Gymnasium 0.29 does not pass the registered arguments to a batch.
    _batch: Any = partial(ErgonVectorEnv, _game) if IS_GYMNASIUM_0 else VECTOR_ENTRY_POINT
    gymnasium.register(_id, ENTRY_POINT, vector_entry_point=_batch, kwargs={"game": _game})


def make(
    game: Name,
    *,
    seat: int | None = None,
    discrete: bool = False,
    render_mode: None = None,
    **options: Unpack[Options],
) -> ErgonEnv:
    """One learner against bots. Its seat is drawn from each episode's seed, unless it is given."""
    env = ErgonEnv(game, seat=seat, discrete=discrete, render_mode=render_mode, **options)
    arguments = {"game": game, "seat": seat, "discrete": discrete, **options}
    env.spec = EnvSpec(IDS.get(str(game), "ergon/Game-v0"), ENTRY_POINT, kwargs=arguments)
    return env


def make_vec(
    game: Name,
    num_envs: int = 1,
    *,
    autoreset_mode: str | Enum | None = None,
    cores: int = 1,
    seat: int | None = None,
    discrete: bool = False,
    **options: Unpack[Options],
) -> ErgonVectorEnv:
    """Many worlds in one batch. `autoreset_mode` is "NextStep", "SameStep" or "Disabled"."""
    return ErgonVectorEnv(
        game,
        num_envs,
        autoreset_mode=autoreset_mode,
        cores=cores,
        seat=seat,
        discrete=discrete,
        **options,
    )


def make_sb3(
    game: Name,
    num_envs: int = 1,
    *,
    cores: int = 1,
    seat: int | None = None,
    discrete: bool = False,
    **options: Unpack[Options],
) -> "ErgonVecEnv":
    """Many worlds in one batch, for Stable-Baselines3."""
    from ergon.sb3 import ErgonVecEnv

    return ErgonVecEnv(game, num_envs, cores=cores, seat=seat, discrete=discrete, **options)


def parallel_env(
    game: Name,
    *,
    seats: "Sequence[int] | None" = None,
    discrete: bool = False,
    render_mode: None = None,
    **options: Unpack[Options],
) -> "ErgonParallelEnv":
    """A learner in every seat, or in each of `seats`, for PettingZoo."""
    from ergon.parallel import ErgonParallelEnv

    return ErgonParallelEnv(
        game, seats=seats, discrete=discrete, render_mode=render_mode, **options
    )


def text_env(
    game: Name,
    *,
    seat: int | None = None,
    instructions: str | None = None,
    **options: Unpack[Options],
) -> ErgonTextEnv:
    """One language model against bots. `instructions` are added to its system prompt."""
    return ErgonTextEnv(game, seat=seat, instructions=instructions, **options)
