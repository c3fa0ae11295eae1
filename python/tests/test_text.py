import pickle
from contextlib import closing
from functools import partial

import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AsyncVectorEnv

import ergon
from support import RACE, cli, episode, replay_lines


def test_the_prompt_is_the_one_that_an_llm_player_gets():
    with ergon.text_env("duel", opponent="sniper", seat=0) as env:
        prompt, info = env.reset(7)
        system, user = env.messages(prompt)
        check_env(env, skip_render_check=True)

    shown = cli("run", "duel", "llm:openai/any", "sniper", "--seed", 7, "--dry-run")

    assert len(prompt) > 200
    assert user["content"] in shown
    assert system["content"] == info["system"]
    assert info["system"] in shown


def test_answers_are_read_as_orders_and_earn_the_reward():
    answer = 'Schnell, schnell! 🏃\n```json\n{"orders": {"stride": 2}}\n```'
    with ergon.text_env(RACE, opponent="walker", seat=0, instructions="Hurry.") as env:
        *_, (_, reward, terminated, _, info) = episode(env, 1, lambda _: answer)

        assert "Hurry." in env.system
        assert replay_lines(env.save_replay("race.jsonl"))[1]["orders"][0] == {"stride": 2}
    assert (reward, terminated, info["outcome"], info["unusable"]) == (1, True, "win", None)


def test_a_bad_answer_is_told_and_a_copy_goes_on_alike():
    with ergon.text_env(RACE) as env:
        env.reset(1)
        with pytest.raises(ergon.InputError, match="must be text"):
            env.step({"stride": 1})
        assert env.step("I would rather not. \ud83d")[4]["unusable"]
        assert "stride" in env.step('{"orders": {"stride": 9}}')[4]["rejected"][0]

        with pickle.loads(pickle.dumps(env)) as copy:
            assert copy.step('{"orders": {"stride": 1}}') == env.step('{"orders": {"stride": 1}}')


def test_an_async_vector_gives_whole_prompts_or_says_how_to():
    make = partial(ergon.text_env, "duel")
    with pytest.raises(ergon.InputError, match="shared_memory=False"):
        AsyncVectorEnv([make])

    with closing(AsyncVectorEnv([make], shared_memory=False)) as envs, make() as env:
        assert envs.reset(seed=1)[0] == (env.reset(1)[0],)
