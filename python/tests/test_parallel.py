import warnings
from contextlib import closing

import pytest
from pettingzoo.test import parallel_api_test

import ergon
from support import GAMES, RACE, episode, plain, turns_of


def whole_episode(env, seed):
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(number)
    steps, actions = [env.reset(seed=seed)], []
    while env.agents:
        actions.append({agent: env.action_space(agent).sample() for agent in env.agents})
        steps.append(env.step(actions[-1]))
    return plain(steps), actions


@pytest.mark.parametrize("game", GAMES)
def test_it_passes_pettingzoos_test_and_whole_episodes_repeat(game):
    with closing(ergon.parallel_env(game, preset="short")) as env, warnings.catch_warnings():
        warnings.simplefilter("error")
        parallel_api_test(env, num_cycles=1000)

        assert whole_episode(env, 9)[0] == whole_episode(env, 9)[0] != whole_episode(env, 10)[0]


def test_an_agent_sees_what_a_single_learner_in_its_seat_sees():
    with closing(ergon.parallel_env("duel")) as env:
        steps, actions = whole_episode(env, 2)
        env.save_replay("both.jsonl")
    second = iter(action["player_1"] for action in actions)

    with ergon.make("duel", opponent="replay:both.jsonl", seat=1) as env:
        alone = episode(env, 2, lambda _: next(second))

    assert plain([step[0] for step in alone]) == [step[0]["player_1"] for step in steps]
    assert [step[1] for step in alone[1:]] == [step[1]["player_1"] for step in steps[1:]]
    assert len(turns_of("both.jsonl")) == len(actions)


def test_agents_may_share_a_match_with_bots():
    options = {"players": 3, "seats": [2, 0], "opponent": "walker", "set": {"turns": 1}}
    with closing(ergon.parallel_env(RACE, **options)) as env:
        env.reset(seed=1)
        with pytest.raises(ergon.InputError, match=r"each of .*, not \['player_0'\]"):
            env.step({"player_0": [0]})
        with pytest.raises(ergon.InputError, match="player_2: Cannot use 7"):
            env.step({"player_0": [0], "player_2": [7]})

        _, rewards, _, _, infos = env.step({"player_0": [0], "player_2": [2]})

        assert rewards == {"player_0": -1, "player_2": 1}
        assert [infos[agent]["outcome"] for agent in ("player_0", "player_2")] == ["loss", "win"]
        with pytest.raises(ergon.ResetNeeded):
            env.step({})
