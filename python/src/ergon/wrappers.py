"""What the wrappers around an environment mean for a policy that was trained behind them."""

import math
import warnings
from collections.abc import Iterator
from typing import Any

from ergon.engine import Message
from ergon.errors import InputError

#: JSON has no infinity.
NO_CLIP = 1e30


def from_outside_in(holder: Any) -> Iterator[Any]:
    """A model or an environment, and each one inside it. Of a list of them, it takes the first."""
    while holder is not None:
        yield holder
        # Wrappers pass on the attributes that they lack, so only their own tell what they are.
        own = getattr(holder, "__dict__", {})
        inside = [own.get("venv"), own.get("env"), *own.get("envs", [])]
        holder = next((inner for inner in inside if inner is not None), None)


def normalization_of(policy: Any, game: Any, normalize: Any) -> Message | None:
    if normalize is None:
        wrapper = _normalizer_in(policy) or _normalizer_in(game)
        if wrapper is None:
            _warn_of_other_observations(policy)
    elif (wrapper := _normalizer_in(normalize)) is None and getattr(normalize, "norm_obs", True):
        raise InputError("normalize must be a VecNormalize or a NormalizeObservation wrapper.")
    if wrapper is None:
        return None
    return {
        "mean": wrapper.obs_rms.mean,
        "variance": wrapper.obs_rms.var,
        "epsilon": wrapper.epsilon,
        "clip": min(vars(wrapper).get("clip_obs", math.inf), NO_CLIP),
    }


def _normalizer_in(holder: Any) -> Any:
    found = [each for each in from_outside_in(holder) if _normalizes(each)]
    if len(found) > 1:
        raise InputError("These observations are normalized twice, and a bot can do so only once.")
    return found[0] if found else None


def _normalizes(wrapper: Any) -> bool:
    own = getattr(wrapper, "__dict__", {})
    return "obs_rms" in own and own.get("norm_obs", True)


def _warn_of_other_observations(model: Any) -> None:
    """A model that was loaded from a file has lost its wrappers, but not its last observations."""
    seen = getattr(model, "_last_obs", None)
    if seen is None:
        return
    space = model.observation_space
    if space.is_bounded() and ((space.low <= seen) & (seen <= space.high)).all():
        return
    warnings.warn(
        "This model was trained behind a VecNormalize or another wrapper of its observations. "
        "Give that as normalize=, or the bot will see other numbers than the model did.",
        stacklevel=4,
    )
