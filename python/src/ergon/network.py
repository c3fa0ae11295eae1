"""The layers of a trained network, whichever library it was trained with."""

import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

from ergon.engine import Message
from ergon.errors import InputError

ADVICE = "A bot runs Linear layers with Tanh or ReLU between them."


def layers_of(policy: Any, activation: str) -> list[Message]:
    if isinstance(policy, list | tuple):
        return _from_arrays(policy, activation)
    # Whoever has a PyTorch module has imported PyTorch, and nobody else should have to.
    torch = sys.modules.get("torch")
    network = getattr(policy, "policy", policy)
    if torch is None or not isinstance(network, torch.nn.Module):
        raise InputError(
            f"Cannot export a {type(policy).__name__}. Give a Stable-Baselines3 model, "
            "a torch.nn.Sequential, or a list of (weights, biases)."
        )
    return _from_modules(_actor_of(network) if hasattr(network, "predict") else [network])


def _from_arrays(pairs: Any, activation: str) -> list[Message]:
    if not pairs or not all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs):
        raise InputError("Plain arrays must be a list with one (weights, biases) for each layer.")
    layers = [_layer(*pair) for pair in pairs]
    for hidden in layers[:-1]:
        hidden["activation"] = activation
    return layers


def _actor_of(policy: Any) -> list[Any]:
    """The modules that choose a Stable-Baselines3 policy's action."""
    from stable_baselines3.common.policies import ActorCriticPolicy
    from stable_baselines3.common.torch_layers import FlattenExtractor, MlpExtractor
    from stable_baselines3.dqn.policies import DQNPolicy

    def acts_as(base: type, *methods: str) -> bool:
        return all(getattr(type(policy), name, None) is getattr(base, name) for name in methods)

    if acts_as(DQNPolicy, "_predict"):
        extractor, modules = policy.q_net.features_extractor, [policy.q_net.q_net]
    elif acts_as(ActorCriticPolicy, "_predict", "get_distribution") and (
        type(policy.mlp_extractor) is MlpExtractor
    ):
        extractor = policy.pi_features_extractor
        modules = [policy.mlp_extractor.policy_net, policy.action_net]
    else:
        raise InputError(f"Cannot export a {type(policy).__name__}, only an MlpPolicy. {ADVICE}")
    if type(extractor) is not FlattenExtractor:
        raise InputError(f"Cannot export a {type(extractor).__name__}. {ADVICE}")
    return modules


def _from_modules(modules: list[Any]) -> list[Message]:
    from torch import nn

    activations: dict[type, str] = {nn.Tanh: "tanh", nn.ReLU: "relu"}
    layers: list[Message] = []
    for module in _in_order(modules):
        kind = type(module)
        if kind is nn.Linear:
            biases = np.zeros(module.out_features) if module.bias is None else module.bias
            layers.append(_layer(module.weight, biases))
        elif kind in activations and layers and layers[-1]["activation"] == "none":
            layers[-1]["activation"] = activations[kind]
        elif kind not in (nn.Identity, nn.Flatten, nn.Dropout):
            parts = [name for name, part in module.named_children() if type(part) is nn.Sequential]
            hint = (
                f" Give the part that picks actions, one of: {', '.join(parts)}." if parts else ""
            )
            raise InputError(f"Cannot export a {kind.__name__} here. {ADVICE}{hint}")
    return layers


def _in_order(modules: Any) -> Iterator[Any]:
    from torch import nn

    for module in modules:
        if type(module).forward is nn.Sequential.forward:
            yield from _in_order(module)
        else:
            yield module


def _layer(weights: Any, biases: Any) -> Message:
    return {"weights": _numbers(weights, 2), "biases": _numbers(biases, 1), "activation": "none"}


def _numbers(values: Any, dimensions: int) -> Any:
    what = "weights" if dimensions == 2 else "biases"
    try:
        array = np.array(values.tolist() if hasattr(values, "tolist") else values, np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"A layer's {what} must be an array of numbers: {error}") from None
    if array.ndim != dimensions:
        shape = "(outputs, inputs)" if dimensions == 2 else "(outputs,)"
        raise InputError(f"A layer's {what} must have the shape {shape}, not {array.shape}.")
    if not np.isfinite(array).all():
        raise InputError(f"A layer's {what} hold NaN or infinity: the training has diverged.")
    return array.tolist()
