import json
import re
import sys
import warnings
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from gymnasium.wrappers import NormalizeObservation, NormalizeReward

import ergon
from support import CHECKOUT, cli, episode, needs, plain, turns_of

needs("stable_baselines3")

import torch  # noqa: E402
from stable_baselines3 import DQN, PPO  # noqa: E402
from stable_baselines3.common.env_checker import check_env  # noqa: E402
from stable_baselines3.common.monitor import Monitor  # noqa: E402
from stable_baselines3.common.vec_env import SubprocVecEnv, VecNormalize  # noqa: E402
from torch import nn  # noqa: E402

OPTIONS = {"opponent": ["sniper", "random"], "max_turns": 20}
torch.set_num_threads(1)


def assert_plays_alike(bot, policy, discrete=False):
    with ergon.make("duel", opponent="random", seat=0, discrete=discrete) as env:
        episode(env, 7, policy)
        played = turns_of(env.save_replay("python.jsonl"))

    cli("run", "duel", bot, "random", "--sandbox", "--seed", 7, "--replay", "bot.jsonl")

    assert turns_of("bot.jsonl") == played
    assert len({json.dumps(orders[0]) for orders, _ in played}) > 1


def monitored():
    return Monitor(ergon.make("duel", **OPTIONS))


def test_it_gives_what_a_subproc_vec_env_of_monitors_gives():
    with (
        closing(SubprocVecEnv([monitored] * 2, start_method="fork")) as theirs,
        closing(ergon.make_sb3("duel", 2, **OPTIONS)) as ours,
    ):
        assert ours.seed(3) == theirs.seed(3)
        assert plain(ours.reset()) == plain(theirs.reset())
        ours.action_space.seed(1)
        for _ in range(100):
            actions = np.array([ours.action_space.sample() for _ in range(2)])
            *arrays, infos = ours.step(actions)
            *expected, expected_infos = theirs.step(actions)
            assert np.array_equal(arrays[0], expected[0])
            assert plain(arrays[1:]) == plain(expected[1:])
            for info, wanted in zip(infos, expected_infos, strict=True):
                if "episode" in wanted:
                    summary, wanted_summary = info.pop("episode"), wanted.pop("episode")
                    assert summary["l"] == wanted_summary["l"]
                    assert summary["r"] == pytest.approx(wanted_summary["r"], abs=1e-4)
                    assert info.pop("is_success") == (wanted["outcome"] == "win")
                assert plain(info) == plain(wanted)


def test_a_model_exports_with_its_normalization_and_after_loading():
    with closing(VecNormalize(ergon.make_sb3("duel", 8), clip_obs=2)) as envs:
        model = PPO("MlpPolicy", envs, n_steps=32, n_epochs=1, seed=1, device="cpu").learn(512)
    model.save("model")

    bot = ergon.export(model, "bot")
    loaded = ergon.export(PPO.load("model"), "loaded", normalize=envs)

    assert_plays_alike(bot, lambda x: model.predict(envs.normalize_obs(x), deterministic=True)[0])
    assert (loaded / "policy.json").read_text() == (bot / "policy.json").read_text()
    with pytest.warns(UserWarning, match="trained behind a VecNormalize"):
        ergon.export(PPO.load("model"), "loaded")


def test_a_normalizer_is_found_among_other_wrappers():
    normalizer = NormalizeObservation(ergon.make("duel"))
    with NormalizeReward(normalizer) as env:
        model = PPO("MlpPolicy", env, n_steps=64, n_epochs=1, device="cpu").learn(64)
    actor = nn.Sequential(model.policy.mlp_extractor.policy_net, model.policy.action_net)
    model.save("model")

    bots = [
        ergon.export(model, "a"),
        ergon.export(actor, "b", env),
        ergon.export(actor, "c", "duel", normalize=env),
    ]

    [written] = {(bot / "policy.json").read_text() for bot in bots}
    assert "variance" in written
    with pytest.warns(UserWarning, match="Give that as normalize="):
        ergon.export(PPO.load("model"), "loaded", "duel")


def test_a_q_network_that_learnt_with_no_normalizer_gets_no_warning():
    with closing(ergon.make_sb3("duel", discrete=True)) as envs:
        model = DQN("MlpPolicy", envs, buffer_size=10, device="cpu").learn(5)

    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        assert "variance" not in (ergon.export(model, "bot") / "policy.json").read_text()


def test_a_q_network_exports():
    with ergon.make("duel", discrete=True) as env:
        check_env(env)
        model = DQN("MlpPolicy", env, buffer_size=10, seed=1, device="cpu")

    predict = partial(model.predict, deterministic=True)
    assert_plays_alike(ergon.export(model, "bot"), lambda x: predict(x)[0], discrete=True)


def test_a_sequential_exports_unless_the_bot_cannot_run_it():
    torch.manual_seed(1)
    with ergon.make("duel", discrete=True) as env:
        body = nn.Sequential(nn.Linear(*env.observation_space.shape, 8), nn.ReLU(), nn.Dropout())
        actor = nn.Sequential(body, nn.Linear(8, env.action_space.n, bias=False)).eval()

    bot = ergon.export(actor, "bot", env)

    assert_plays_alike(bot, lambda x: actor(torch.from_numpy(x)).argmax(), discrete=True)
    with pytest.raises(ergon.InputError, match="Cannot export a GELU"):
        ergon.export(nn.Sequential(body, nn.GELU()), "bot", "duel")
    with pytest.raises(ergon.InputError, match="one of: actor"):
        ergon.export(nn.ModuleDict({"actor": actor}), "bot", "duel")


def test_an_experiment_writes_a_bot_a_curve_and_its_results(monkeypatch):
    monkeypatch.syspath_prepend(CHECKOUT / "examples/training")
    monkeypatch.setattr(sys, "argv", ["duel.py", "--steps", "512", "--episodes", "4"])
    from duel import learner
    from experiment import Experiment, main

    small = {"num_envs": 16, "curve_points": 1, "curve_episodes": 2}
    main(Experiment("duel", learner, 300_000, ["sniper"], ["sniper"], **small))

    [result] = json.loads(Path("runs/duel/results.json").read_text())
    assert [point["steps"] for point in result["curve"]] == [0, 512]
    assert "against sniper" in Path("runs/duel/curve.svg").read_text(encoding="utf-8")
    assert Path("runs/duel/bot/policy.json").exists()


def test_the_manual_runs_as_printed_but_for_less_training():
    page = (CHECKOUT / "docs/training.md").read_text(encoding="utf-8")
    program = "".join(re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL))

    exec(re.sub(r"learn\([\d_]+\)", "learn(1)", program), {})

    assert turns_of("episode.jsonl")
    assert Path("my-policy/policy.json").exists()
