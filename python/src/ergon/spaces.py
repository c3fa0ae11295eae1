"""A game's encoding as Gymnasium's spaces, and the check of actions against it."""

import math
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete, Space
from numpy.typing import NDArray

from ergon.engine import Message
from ergon.errors import InputError
from ergon.worlds import Worlds

MOST_DISCRETE_ACTIONS = 4096
GAME_KEYS = ["type", "protocol", "game", "preset", "config", "configFile", "set", "players"]

#: An observation space's attribute that says which game it is of. Trainers store the space with
#: a model, so a model that was loaded from a file can still be exported for the right encoding.
ORIGIN = "ergon_origin"


class Encoding:
    """What the numbers of an observation and of an action stand for."""

    def __init__(self, worlds: Worlds, discrete: bool) -> None:
        encoding = worlds.description["encoding"]
        self.version: int = encoding["version"]
        #: The name of each number in an observation.
        self.features: list[str] = [feature["name"] for feature in encoding["features"]]
        #: The parts of an action, each with its choices.
        self.actions: dict[str, list[str]] = {
            part["name"]: part["choices"] for part in encoding["actions"]
        }
        self.discrete = discrete
        self._bounds = np.array([[f["min"], f["max"]] for f in encoding["features"]], np.float32)
        self._sizes = [len(part["choices"]) for part in encoding["actions"]]
        self._limits = np.array(math.prod(self._sizes) if discrete else self._sizes)
        self.origin = _origin(worlds)
        if discrete and math.prod(self._sizes) > MOST_DISCRETE_ACTIONS:
            worlds.close()
            raise InputError(
                f"{worlds.description['game']} has {math.prod(self._sizes):,} joint actions, and "
                f"discrete=True allows {MOST_DISCRETE_ACTIONS:,}. Leave it out for MultiDiscrete."
            )

    def observation_space(self) -> Space[Any]:
        space = Box(self._bounds[:, 0], self._bounds[:, 1], dtype=np.float32)
        setattr(space, ORIGIN, self.origin)
        return space

    def action_space(self) -> Space[Any]:
        return Discrete(int(self._limits)) if self.discrete else MultiDiscrete(self._sizes)

    def choices(self, actions: object, *batch: int) -> NDArray[np.int32]:
        """Gives a row of choices, one for each part, for each action of the batch."""
        array = _as_numbers(actions)
        shape = (*batch, *self._limits.shape)
        if array.shape != shape:
            what = "The actions" if batch else "An action"
            raise InputError(f"{what} must have the shape {shape}, not {array.shape}.")
        is_valid = (array >= 0) & (array < self._limits)
        if array.dtype.kind == "f":
            is_valid &= array == np.floor(array)
        if not is_valid.all():
            raise self._refusal(array, tuple(np.argwhere(~is_valid)[0]) if shape else (), batch)
        choices = array.astype(np.int32)
        if self.discrete:
            choices = np.stack(np.unravel_index(choices, self._sizes), axis=-1).astype(np.int32)
        return choices.reshape(-1, len(self._sizes))

    def _refusal(self, array: NDArray[Any], at: tuple[Any, ...], batch: object) -> InputError:
        where = f" of environment {at[0]}" if batch else ""
        part = "" if self.discrete else f'"{list(self.actions)[at[-1]]}" in '
        last = np.broadcast_to(self._limits, array.shape)[at] - 1
        return InputError(
            f"Cannot use {array[at]} for {part}the action{where}: "
            f"it must be a whole number from 0 to {last}."
        )


def _as_numbers(actions: object) -> NDArray[Any]:
    try:
        array = np.asarray(actions)
    except ValueError:
        raise InputError("The actions must all have one shape.") from None
    if array.dtype.kind not in "biuf":
        raise InputError(f"An action must be made of whole numbers, and is {actions!r:.80}.")
    return array


def _origin(worlds: Worlds) -> Message:
    request = {key: worlds.request.get(key) for key in GAME_KEYS}
    request["rules"] = worlds.description["rules"]
    request["encoding"] = worlds.description["encoding"]["version"]
    return {"request": request, "folder": str(worlds.folder)}
