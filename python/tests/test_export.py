from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

import ergon
from support import GAMES, RACE, cli, episode, turns_of


def random_layers(*sizes):
    random = np.random.default_rng(1)
    return [
        (random.normal(size=(outputs, inputs)), random.normal(size=outputs) / 10)
        for inputs, outputs in pairwise(sizes)
    ]


def policy_of(layers, space, activation):
    def choose(values):
        for weights, biases in layers[:-1]:
            values = activation(weights @ values + biases)
        logits = layers[-1][0] @ values + layers[-1][1]
        if not space.shape:
            return logits.argmax()
        return [part.argmax() for part in np.split(logits, space.nvec.cumsum()[:-1])]

    return choose


@pytest.mark.parametrize(
    ("game", "discrete", "activation"),
    [*((game, False, "tanh") for game in GAMES), (RACE, True, "relu")],
)
def test_a_bot_in_the_sandbox_plays_as_its_arrays_do_in_python(game, discrete, activation):
    opponent, preset = ("walker", None) if game == RACE else ("random", "short")
    with ergon.make(game, opponent=opponent, seat=1, discrete=discrete, preset=preset) as env:
        outputs = env.action_space.n if discrete else env.action_space.nvec.sum()
        layers = random_layers(*env.observation_space.shape, 16, outputs)
        function = {"tanh": np.tanh, "relu": lambda values: values.clip(0)}[activation]
        episode(env, 7, policy_of(layers, env.action_space, function))
        played = turns_of(env.save_replay("python.jsonl"))

    bot = ergon.export(layers, "my bot", game, activation=activation)
    flags = ["--sandbox", "--seed", 7, *(["--preset", preset] if preset else [])]
    cli("run", game, opponent, bot, *flags, "--replay", "bot.jsonl")

    assert len(played) >= 5
    assert turns_of("bot.jsonl") == played


def test_an_exported_policy_is_an_opponent():
    always_run = [(np.zeros((3, 1)), np.array([0, 0, 1]))]

    with ergon.make(RACE, opponent=ergon.export(always_run, "runner", RACE)) as env:
        *_, (lead, _, _, _, info) = episode(env, 1, lambda _: [0])

    assert (lead, info["opponent"]) == ([-1], "runner")


@pytest.mark.parametrize(
    ("policy", "game", "message"),
    [
        (random_layers(3, 4), None, "which game"),
        (random_layers(3, 4), "duel", r"\b3\b"),
        ([(np.full((2, 2), np.nan), np.zeros(2))], "duel", "NaN"),
        ([(np.zeros(2), np.zeros(2))], "duel", r"\(outputs, inputs\), not \(2,\)"),
        ([np.zeros((2, 2)), np.zeros(2)], "duel", r"one \(weights, biases\) for each"),
        ("model.zip", "duel", "Cannot export a str"),
    ],
)
def test_a_network_that_does_not_fit_writes_nothing(policy, game, message):
    with pytest.raises(ergon.InputError, match=message):
        ergon.export(policy, "bot", game)

    assert not Path("bot").exists()
