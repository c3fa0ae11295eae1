import copy
import gc
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path

import gymnasium
import psutil
import pytest

import ergon
from support import RACE, assert_all_end, descendants, plain, rollout, turns_of

MIX = ["sniper", "random"]


def test_a_copy_goes_on_alike_from_the_middle_of_an_episode(monkeypatch):
    Path("fast.yaml").write_text("ship: { speed: 4 }")
    with ergon.make("duel", opponent="random", config="fast.yaml") as env:
        env.reset(seed=1)
        rollout(env, 4)
        monkeypatch.chdir("..")
        with copy.deepcopy(env) as twin:
            assert rollout(twin, 3) == rollout(env, 3)
            assert plain(twin.reset()) == plain(env.reset())


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_a_pickled_vector_goes_on_alike_and_has_its_replays(mode):
    with closing(ergon.make_vec("duel", 16, opponent=MIX, autoreset_mode=mode)) as envs:
        envs.reset(seed=1)
        rollout(envs, 110)
        while not any(rollout(envs, 1)[0][2]):
            pass
        with closing(pickle.loads(pickle.dumps(envs))) as twin:
            ours, theirs = twin.save_replay("a.jsonl", 3), envs.save_replay("b.jsonl", 3)

            assert turns_of(ours) == turns_of(theirs) != []
            assert rollout(twin, 60) == rollout(envs, 60)


def test_a_copy_refuses_to_go_on_against_an_opponent_that_has_changed():
    bot = Path("bot.js")
    bot.write_text("export default () => ({ stride: 1 });")
    with ergon.make(RACE, opponent=bot) as env:
        env.reset(seed=1)
        env.step([0])
        bot.write_text("export default () => ({ stride: 2 });")
        with copy.deepcopy(env) as twin, pytest.raises(ergon.EngineError, match="differently"):
            twin.step([0])


def test_a_forked_child_gets_an_engine_of_its_own():
    context = multiprocessing.get_context("fork")
    results = context.SimpleQueue()
    with ergon.make("duel") as env:
        env.reset(seed=1)
        rollout(env, 2)
        child = context.Process(target=lambda: results.put(rollout(env, 3)))
        child.start()
        child.join(60)

        assert child.exitcode == 0
        assert results.get() == rollout(env, 3)


@pytest.mark.parametrize("context", ["fork", "spawn"])
def test_it_works_in_an_async_vector(context):
    makers = [partial(gymnasium.make, "ergon:ergon/Duel-v0", opponent=MIX)] * 2
    with (
        closing(gymnasium.vector.AsyncVectorEnv(makers, context=context)) as theirs,
        closing(ergon.make_vec("duel", 2, opponent=MIX)) as ours,
    ):
        assert plain(theirs.reset(seed=1)) == plain(ours.reset(seed=1))
        assert rollout(theirs, 40) == rollout(ours, 40)


def test_a_dead_engine_is_an_error_until_the_next_reset():
    before = descendants()
    with closing(ergon.make_vec("duel", 4, cores=2)) as envs:
        first = envs.reset(seed=1)
        engines = descendants() - before
        max(engines, key=lambda engine: engine.pid).kill()

        for _ in range(2):
            with pytest.raises(ergon.EngineError, match="ended by signal 9"):
                rollout(envs, 1)

        assert_all_end(engines)
        assert plain(envs.reset(seed=1)) == plain(first)


def test_after_ctrl_c_in_a_step_the_episode_goes_on_from_before_it():
    before = descendants()
    with ergon.make("duel") as env:
        env.reset(seed=1)
        expected = rollout(env, 2), rollout(env, 3)
        env.reset(seed=1)
        rollout(env, 2)
        [engine] = descendants() - before
        engine.suspend()
        threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()

        with pytest.raises(KeyboardInterrupt):
            rollout(env, 1)

        assert_all_end([engine])
        assert rollout(env, 3) == expected[1]


def test_a_dropped_environment_ends_its_engine():
    before = descendants()
    env = ergon.make("duel")
    engines = descendants() - before

    del env
    gc.collect()

    assert_all_end(engines)


WAITING = """
import ergon, os, sys, time
envs = ergon.make_vec("duel", 2, opponent=["./bot.js", "./bot.py"])
envs.reset(seed=1)
for _ in range(200): envs.step(envs.action_space.sample())
if (child := os.fork()) == 0: time.sleep(120)
print(child, file=sys.stderr, flush=True)
time.sleep(120)
"""
PROCESS_BOT = """
import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start": print('{"type": "ready"}', flush=True)
    if message["type"] == "turn":
        print(json.dumps({"type": "orders", "turn": message["turn"], "orders": {}}), flush=True)
"""


def test_killing_python_ends_the_engine_and_its_bots_though_a_fork_lives_on():
    Path("bot.js").write_text("export default () => ({});")
    Path("bot.py").write_text(PROCESS_BOT)
    with subprocess.Popen([sys.executable, "-c", WAITING], stderr=subprocess.PIPE) as python:
        fork = psutil.Process(int(python.stderr.readline()))
        started = set(psutil.Process(python.pid).children(recursive=True)) - {fork}
        python.kill()
    try:
        assert len(started) > 1
        assert_all_end(started)
    finally:
        fork.kill()


def test_killing_python_ends_an_engine_that_is_stuck_in_a_turn():
    program = (
        f"import ergon; e = ergon.make({str(RACE)!r}, set='trouble=hang'); e.reset(); e.step([0])"
    )
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) as python:
        assert python.stderr.readline() == b"On the track.\n"
        started = psutil.Process(python.pid).children(recursive=True)
        python.kill()

    assert_all_end(started)


def test_trainers_are_imported_only_when_they_are_used():
    program = (
        "import ergon, sys; print(*{'torch', 'pettingzoo', 'stable_baselines3'} & {*sys.modules})"
    )

    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b""
