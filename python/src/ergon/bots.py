"""From a trained policy to a bot."""

import math
from contextlib import closing
from pathlib import Path
from typing import Any, Literal, cast

from gymnasium.spaces import Discrete
from typing_extensions import Unpack

from ergon.engine import Engine, Message
from ergon.errors import InputError
from ergon.network import layers_of
from ergon.options import GameOptions, Name, open_request
from ergon.spaces import ORIGIN, Encoding
from ergon.wrappers import from_outside_in, normalization_of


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
    `normalize` is the `VecNormalize` or `NormalizeObservation` that it was trained behind, if that
    is not in the model or in `game`. The last layer's size mostly shows whether it is `discrete`.
    """
    layers = layers_of(policy, activation)
    request, start = _game_of(policy, game, options)
    if discrete is None and hasattr(policy, "action_space"):
        discrete = isinstance(policy.action_space, Discrete)
    normalization = normalization_of(policy, game, normalize)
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
    for each in from_outside_in(holder):
        if isinstance(encoding := getattr(each, "__dict__", {}).get("encoding"), Encoding):
            return encoding.origin
        for name in ("observation_space", "single_observation_space"):
            if origin := getattr(getattr(each, name, None), ORIGIN, None):
                return cast(Message, origin)
    return None


def _is_joint(layers: list[Message], sizes: list[int]) -> bool:
    return bool(layers) and len(layers[-1]["biases"]) == math.prod(sizes) != sum(sizes)
