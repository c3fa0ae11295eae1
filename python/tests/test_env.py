import json
import warnings
from collections import Counter
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given
from hypothesis import strategies as st

import ergon
from support import GAMES, RACE, cli, episode, plain, replay_lines, turns_of


@pytest.fixture(scope="module")
def duel():
    with ergon.make("duel", opponent={"sniper": 3, "random": 1}) as env:
        yield env


@pytest.mark.parametrize("game", GAMES)
def test_a_registered_game_passes_check_env_without_a_warning(game):
    with gymnasium.make(f"ergon/{game.title()}-v0") as env, warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped)


@pytest.mark.parametrize("game", GAMES)
def test_an_episode_repeats_and_is_the_match_that_ergon_run_plays(game):
    with ergon.make(game, opponent="random", preset="short", seat=1) as env:
        steps = episode(env, 7)
        assert plain(episode(env, np.int64(7))) == plain(steps)
        assert all(step[0] in env.observation_space for step in steps)
        env.save_replay("episode.jsonl")

    players = ["random", "replay:episode.jsonl"]
    cli("run", game, *players, "--preset", "short", "--seed", 7, "--replay", "match.jsonl")

    assert turns_of("episode.jsonl") == turns_of("match.jsonl")
    assert len(turns_of("match.jsonl")) == len(steps) - 1 == steps[-1][4]["turns"]


@given(st.integers(0, 2**53 - 1))
def test_any_seed_repeats_and_so_do_the_episodes_after_it(duel, seed):
    first, again = ([plain(episode(duel, each)) for each in (seed, None)] for _ in range(2))

    assert first == again
    assert first[0][0][1]["seed"] == seed != first[1][0][1]["seed"]


def test_opponents_and_seats_are_drawn_by_their_weights(duel):
    infos = [duel.reset(seed=seed)[1] for seed in range(400)]

    assert Counter(info["opponent"] for info in infos)["sniper"] == pytest.approx(300, abs=30)
    assert Counter(info["seat"] for info in infos)[0] == pytest.approx(200, abs=35)


@pytest.mark.parametrize(("stride", "outcome"), [(0, "loss"), (1, "draw"), (2, "win")])
def test_the_last_info_tells_how_a_game_of_your_own_ended(stride, outcome):
    with ergon.make(RACE, opponent="walker", seat=1, set={"trouble": "print"}) as env:
        *_, (_, reward, terminated, truncated, info) = episode(env, 3, lambda _: [stride])

    assert (reward, terminated, truncated) == (stride - 1, True, False)
    assert info == {
        **{"seed": 3, "seat": 1, "opponent": "walker", "outcome": outcome},
        **{"score": 5 * stride, "turns": 5, "reason": "turn-limit"},
    }


def test_a_discrete_action_counts_through_the_parts(duel):
    sizes = duel.action_space.nvec
    with ergon.make("duel", opponent={"sniper": 3, "random": 1}, discrete=True) as env:
        assert env.action_space == gymnasium.spaces.Discrete(sizes.prod())
        numbers = iter(range(0, 100_000, 37))
        joint = episode(env, 1, lambda _: next(numbers) % sizes.prod())
    numbers = iter(range(0, 100_000, 37))

    parts = episode(duel, 1, lambda _: np.unravel_index(next(numbers) % sizes.prod(), sizes))

    assert plain(joint) == plain(parts)


def test_config_comes_from_a_dict_a_file_or_single_keys():
    Path("fast.yaml").write_text("\ufeffship:\r\n  speed: 4\r\n", encoding="utf-8")
    for options in [
        {"config": {"ship": {"speed": np.float32(4)}}},
        {"config": Path("fast.yaml")},
        {"set": {"ship.speed": np.int64(4)}},
    ]:
        with ergon.make("duel", preset="short", max_turns=2, **options) as env:
            *_, (_, _, terminated, truncated, info) = episode(env, 1)
            header = replay_lines(env.save_replay("episode.jsonl"))[0]

        assert (header["config"]["ship"]["speed"], header["preset"]) == (4, "short")
        assert (terminated, truncated, info["outcome"]) == (False, True, "unfinished")


def test_a_replay_verifies_even_after_the_next_reset_and_opens_in_the_viewer(duel):
    steps = episode(duel, 5)
    duel.reset()
    duel.save_replay("new folder/episode.jsonl.gz")

    cli("verify", "new folder/episode.jsonl.gz")
    cli("view", "new folder/episode.jsonl.gz", "--html", "episode.html")

    assert len(turns_of(duel.save_replay("episode.jsonl"))) == len(steps) - 1
    assert "<html" in Path("episode.html").read_text(encoding="utf-8")


def test_a_refused_save_loses_neither_the_file_nor_the_episode(duel):
    Path("notes.txt").write_text("mine")
    duel.reset(seed=1)
    duel.step([0] * len(duel.action_space))

    with pytest.raises(ergon.InputError, match=r"notes\.txt"):
        duel.save_replay("notes.txt")
    duel.step([0] * len(duel.action_space))

    assert Path("notes.txt").read_text() == "mine"
    assert len(turns_of(duel.save_replay("begun.jsonl"))) == 2


def test_a_script_plays_as_an_opponent_and_its_crash_is_no_win():
    Path("bot.ts").write_text(
        'export default ({ state }) => { if (state.turn > 1) throw new Error("Oops"); return {}; };'
    )
    with (
        ergon.make("duel", opponent="./bot.ts") as env,
        pytest.warns(UserWarning, match="bot forfeited in turn 2 of seed 4: .*Oops"),
    ):
        *_, (_, reward, terminated, truncated, info) = episode(env, 4)

    assert (reward, terminated, truncated, info["outcome"]) == (0, False, True, "unfinished")


def test_the_command_line_is_of_this_version_and_has_its_native_parts():
    assert cli("--version").startswith(ergon.__version__)
    assert json.loads(cli("tournament", "duel", "idle", "sniper", "--pairs", 1, "--json"))
