from contextlib import closing
from functools import partial

import gymnasium
import numpy as np
import pytest

import ergon
from ergon.vector import FINAL_OBSERVATION, IS_GYMNASIUM_0
from support import RACE, plain, replay_lines, rollout

MIX = ["sniper", "random"]
HAS_MODES = hasattr(gymnasium.vector, "AutoresetMode")


@pytest.mark.parametrize("mode", [None, "SameStep"] if HAS_MODES else [None])
def test_it_gives_what_gymnasiums_own_vector_of_single_environments_gives(mode):
    options = {"autoreset_mode": gymnasium.vector.AutoresetMode(mode)} if mode else {}
    makers = [partial(ergon.make, "duel", opponent=MIX, max_turns=20)] * 2
    with (
        closing(gymnasium.vector.SyncVectorEnv(makers, **options)) as theirs,
        closing(ergon.make_vec("duel", 2, opponent=MIX, max_turns=20, **options)) as ours,
    ):
        assert isinstance(ours, gymnasium.vector.VectorEnv)
        assert (ours.observation_space, ours.action_space) == (
            theirs.observation_space,
            theirs.action_space,
        )
        assert plain(ours.reset(seed=3)) == plain(theirs.reset(seed=3))
        steps = rollout(ours, 100)
        assert steps == rollout(theirs, 100)

    assert any(any(step[2]) for step in steps)
    assert any(any(step[3]) for step in steps)


def test_next_step_and_same_step_differ_in_when_the_new_episode_shows():
    def leads(mode):
        options = {"opponent": "walker", "set": {"turns": 2}, "autoreset_mode": mode}
        with closing(ergon.make_vec(RACE, 1, **options)) as envs:
            envs.reset(seed=1)
            steps = [envs.step([[2]]) for _ in range(4)]
        return [(step[0].item(), step[1].item(), step[2].item()) for step in steps], steps[1][4]

    later, _ = leads("next-step")
    at_once, infos = leads("same_step")

    assert later == [(0.25, 0, False), (0.5, 1, True), (0, 0, False), (0.25, 0, False)]
    assert at_once == [(0.25, 0, False), (0, 1, True)] * 2
    assert infos[FINAL_OBSERVATION][0] == [0.5]


def test_several_cores_give_the_same_results_and_replays():
    def run(cores):
        options = {"opponent": MIX, "autoreset_mode": "SameStep", "cores": cores}
        with closing(ergon.make_vec("duel", 7, **options)) as envs:
            steps = [plain(envs.reset(seed=np.arange(7) * 10)), *rollout(envs, 120)]
            replay = replay_lines(envs.save_replay(f"{cores}.jsonl", 5))
        return steps, [line.get("hash") for line in replay]

    assert run(2) == run(1)


def test_without_autoreset_a_mask_resets_those_that_ended():
    with closing(ergon.make_vec(RACE, 3, autoreset_mode="Disabled", set={"turns": 2})) as envs:
        run = [[2]] * 3
        assert envs.reset(seed=[5, None, 9])[1]["seed"][[0, 2]].tolist() == [5, 9]
        envs.step(run)
        observations, _ = envs.reset(options={"reset_mask": np.array([True, False, True])})
        assert observations.ravel().tolist() == [0, 0.5, 0]
        assert envs.step(run)[2].tolist() == [False, True, False]

        with pytest.raises(ergon.ResetNeeded, match="in environment 1 is over"):
            envs.step(run)
        with pytest.raises(ergon.InputError, match="3 environments, but 2 seeds"):
            envs.reset(seed=[1, 2])
        with pytest.raises(ergon.InputError, match='"stride" in the action of environment 2'):
            envs.step([[0], [1], [3]])


@pytest.mark.parametrize(
    "options", [{"num_envs": 0}, {"num_envs": 10**9}, {"cores": 0}, {"autoreset_mode": "never"}]
)
def test_a_bad_size_or_mode_is_named(options):
    with pytest.raises(ergon.InputError, match=next(iter(options))):
        ergon.make_vec("duel", **options)


def test_gymnasiums_statistics_wrapper_counts_its_episodes():
    if IS_GYMNASIUM_0:
        envs = gymnasium.wrappers.RecordEpisodeStatistics(ergon.make_vec("duel", 2, max_turns=3))
    else:
        envs = gymnasium.make_vec("ergon/Duel-v0", 2, max_turns=3)
        assert isinstance(envs, ergon.ErgonVectorEnv)
        envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    with closing(envs):
        envs.reset(seed=1)
        steps = rollout(envs, 3)

    assert steps[-1][4]["episode"]["l"] == [3, 3]


def test_a_registered_batch_knows_its_game_and_one_of_gymnasiums_can_export():
    mode = "custom" if IS_GYMNASIUM_0 else "vector_entry_point"
    with (
        closing(gymnasium.make_vec("ergon/Duel-v0", 2, vectorization_mode=mode)) as ours,
        closing(gymnasium.make_vec("ergon/Duel-v0", 2, vectorization_mode="sync")) as theirs,
    ):
        assert isinstance(ours.unwrapped, ergon.ErgonVectorEnv)
        assert np.array_equal(ours.reset(seed=1)[0], theirs.reset(seed=1)[0])
        inputs, outputs = (
            ours.single_observation_space.shape[0],
            ours.single_action_space.nvec.sum(),
        )
        layer = (np.zeros((outputs, inputs)), np.zeros(outputs))

        assert "duel" in (ergon.export([layer], "bot", theirs) / "policy.json").read_text()
