import subprocess
import sys

import gymnasium
import numpy as np
import pytest

import ergon
from support import RACE, descendants, episode, plain


@pytest.fixture(scope="module")
def duel():
    with ergon.make("duel") as env:
        yield env


def with_first(value):
    return lambda action: [value, *action[1:]]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (with_first(99), r'Cannot use 99 for "\w+" in the action: .* from 0 to \d'),
        (with_first(-1), "Cannot use -1"),
        (with_first(2**32), "Cannot use 4294967296"),
        (with_first(0.5), "Cannot use 0.5"),
        (with_first(np.nan), "Cannot use nan"),
        (with_first(np.inf), "Cannot use inf"),
        (with_first("left"), "whole numbers"),
        (with_first([0, 0]), "one shape"),
        (lambda _: None, "whole numbers, and is None"),
        (lambda _: 0, r"the shape \(\d+,\), not \(\)"),
        (lambda action: [action], r"the shape \(\d+,\), not \(1, \d+\)"),
    ],
)
def test_a_bad_action_is_refused_and_changes_nothing(duel, spoil, message):
    action = [1] * len(duel.action_space)
    duel.reset(seed=1)
    expected = duel.step(action)
    duel.reset(seed=1)

    with pytest.raises(ergon.InputError, match=message):
        duel.step(spoil(action))

    assert plain(duel.step(np.array(action, np.float32))) == plain(expected)


@pytest.mark.parametrize("seed", [-1, 2**53, 1.5, "7", True, [1], np.array([1])])
def test_a_bad_seed_is_refused(duel, seed):
    with pytest.raises(ergon.InputError, match="A seed must be"):
        duel.reset(seed=seed)


def test_a_step_needs_a_running_episode():
    env = ergon.make(RACE, discrete=True)
    with pytest.raises(gymnasium.error.ResetNeeded, match="before the first step"):
        env.step(0)
    with pytest.raises(ergon.InputError, match="no episode to save"):
        env.save_replay("episode.jsonl")
    episode(env, 1)
    with pytest.raises(ergon.ResetNeeded, match="The episode is over"):
        env.step(0)
    env.reset()
    with pytest.raises(ergon.InputError, match=r"Cannot use 3 for the action: .* 0 to 2"):
        env.step(3)
    env.close()
    env.close()
    with pytest.raises(ergon.EngineError, match="closed"):
        env.step(0)


@pytest.mark.parametrize(
    ("game", "options", "kind", "message"),
    [
        ("dule", {}, ergon.InputError, '"dule".*duel'),
        ("duel", {"opponent": "snpier"}, ergon.InputError, '"snpier".*sniper'),
        ("duel", {"opponent": object()}, ergon.InputError, "ergon.export"),
        ("duel", {"config": {"ship": {"sped": 1}}}, ergon.InputError, "sped"),
        ("duel", {"config": {"ship": {"speed": np.nan}}}, ergon.InputError, "finite"),
        ("duel", {"seat": 2}, ergon.InputError, "seat"),
        ("duel", {"oponent": "idle"}, TypeError, 'Did you mean "opponent"'),
        ("duel", {"seed": 1}, TypeError, "Give it to reset"),
        ("duel", {"render_mode": "human"}, TypeError, "save_replay"),
        ("forage", {"discrete": True}, ergon.InputError, "joint actions"),
    ],
)
def test_a_bad_option_is_named_and_leaves_no_engine(game, options, kind, message):
    before = descendants()

    with pytest.raises(kind, match=f"(?s){message}") as refusal:
        ergon.make(game, **options)

    assert refusal.traceback
    assert descendants() <= before


def test_a_game_that_throws_is_an_error_until_the_next_reset():
    with ergon.make(RACE, set={"trouble": "throw"}) as env:
        first = env.reset(seed=1)
        env.step([0])
        with pytest.raises(ergon.ErgonError, match="The track gave way"):
            env.step([0])
        with pytest.raises(ergon.EngineError, match=r"(?s)Call reset.*The track gave way"):
            env.step([0])

        assert plain(env.reset(seed=1)) == plain(first)


def test_without_node_it_says_so(scratch_folder, monkeypatch):
    monkeypatch.setenv("PATH", str(scratch_folder))

    with pytest.raises(ergon.EngineError, match=r"Node 20\.19 or newer.*no node on the PATH"):
        ergon.make("duel")
    done = subprocess.run([sys.executable, "-m", "ergon"], capture_output=True, text=True)

    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no node on the PATH" in done.stderr


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("echo v20.18.3", r"20\.19 or newer.* is v20\.18\.3"),
        ("echo v8.17.0", r"is v8\.17\.0"),
        ("exit 1", "does not run"),
        ('[ "$1" = --version ] && echo v22.0.0 || exit 9', "exited with code 9"),
        ('echo v22.0.0; [ "$1" = --version ] || { echo Welcome; read line; }', "else wrote.*v22"),
    ],
)
def test_an_old_or_broken_node_is_named(scratch_folder, monkeypatch, script, message):
    node = scratch_folder / "node"
    node.write_text(f"#!/bin/sh\n{script}\n")
    node.chmod(0o755)
    monkeypatch.setenv("PATH", str(scratch_folder))

    with pytest.raises(ergon.EngineError, match=message):
        ergon.make("duel")
