"""From a trained policy to a bot."""

import math
import warnings
from contextlib import closing
from pathlib import Path
from typing import Any, Literal

from gymnasium.spaces import Discrete
from typing_extensions import Unpack

from ergon.engine import Engine, Message
from ergon.errors import InputError
from ergon.network import layers_of
from ergon.options import GameOptions, Name, open_request
from ergon.spaces import ORIGIN, Encoding

#: JSON has no infinity.
NO_CLIP = 1e30


def export(
    policy: Any,
    folder: Name,
    game: Any = None,
    *,
    activation: Literal["tanh", "relu"] = "tanh",
    discrete: bool | None = None,
    normalize: Any = None,
    sample: bool = False,
    **options: Unpack[GameOptions],
) -> Path:
    """Writes a bot folder that picks the policy's likeliest actions, or with `sample` draws them.

    `policy` is a Stable-Baselines3 model, which knows its game; a `torch.nn.Sequential`; or a list
    of `(weights, biases)` in the shapes of `torch.nn.Linear`, with `activation` between them.
    For the last two, `game` is the game's name or the environment that the policy was trained in.
    `normalize` is the `VecNormalize` or `NormalizeObservation` that it was trained behind, if the
    model no longer has that. The size of the last layer mostly shows whether it is `discrete`.
    """
    layers = layers_of(policy, activation)
    request, start = _game_of(policy, game, options)
    if discrete is None and hasattr(policy, "action_space"):
        discrete = isinstance(policy.action_space, Discrete)
    normalization = _normalization(_own_normalizer(policy) if normalize is None else normalize)
    target = Path(folder).expanduser().absolute()
    with closing(Engine(start)) as engine:
        parts = engine.ask(request)["encoding"]["actions"]
        if discrete is None:
            discrete = _is_joint(layers, [len(part["choices"]) for part in parts])
        network = {
            "layers": layers,
            "head": "discrete" if discrete else "multi-discrete",
            "normalization": normalization,
            "sample": sample,
        }
        given = {key: value for key, value in network.items() if value is not None}
        engine.ask({"type": "export", "folder": target, "network": given})
    return target


def _game_of(policy: Any, game: Any, options: GameOptions) -> tuple[Message, Path]:
    """The request that opens the game, and the folder where its paths start."""
    origin = _origin_of(policy if game is None else game)
    if origin and not options:
        return origin["request"], Path(origin["folder"])
    if game is None:
        raise InputError('Say which game this policy plays, as in export(…, game="duel").')
    if trained_in := _origin_of(policy):
        options.setdefault("encoding", trained_in["request"]["encoding"])
    return open_request(game, options, GameOptions), Path.cwd()


def _origin_of(holder: Any) -> Message | None:
    holder = getattr(holder, "unwrapped", holder)
    if isinstance(encoding := getattr(holder, "encoding", None), Encoding):
        return encoding.origin
    return getattr(getattr(holder, "observation_space", None), ORIGIN, None)


def _own_normalizer(policy: Any) -> Any:
    normalizer = (
        policy.get_vec_normalize_env() if hasattr(policy, "get_vec_normalize_env") else None
    )
    # This is the only trace of one in a model that was loaded from a file.
    if normalizer is None and getattr(policy, "_last_original_obs", None) is not None:
        warnings.warn(
            "This model was trained behind a VecNormalize. Give that as normalize=, "
            "or the bot will see other numbers than the model did.",
            stacklevel=3,
        )
    return normalizer


def _is_joint(layers: list[Message], sizes: list[int]) -> bool:
    return bool(layers) and len(layers[-1]["biases"]) == math.prod(sizes) != sum(sizes)


def _normalization(wrapper: Any) -> Message | None:
    if wrapper is None or not getattr(wrapper, "norm_obs", True):
        return None
    if not hasattr(wrapper, "obs_rms"):
        raise InputError("normalize must be a VecNormalize or a NormalizeObservation wrapper.")
    return {
        "mean": wrapper.obs_rms.mean,
        "variance": wrapper.obs_rms.var,
        "epsilon": wrapper.epsilon,
        "clip": min(getattr(wrapper, "clip_obs", math.inf), NO_CLIP),
    }
