import importlib.util
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest

CHECKOUT = Path(__file__).parents[2]
RACE = Path(__file__).parent / "fixtures/race.js"
GAMES = ["duel", "salvage", "forage"]


def needs(module):
    """Skips the tests of a file where the module is missing, except under CI."""
    if importlib.util.find_spec(module) is None and not os.environ.get("CI"):
        pytest.skip(f"{module} is not installed", allow_module_level=True)


def cli(*arguments):
    command = [sys.executable, "-m", "ergon", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def replay_lines(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def turns_of(path):
    return [(line["orders"], line["hash"]) for line in replay_lines(path) if "hash" in line]


def plain(value):
    """Nested arrays as data that `==` compares."""
    if isinstance(value, np.ndarray):
        return plain(value.tolist())
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def random_policy(env, seed=0):
    env.action_space.seed(seed)
    return lambda _: env.action_space.sample()


def episode(env, seed, policy=None):
    """What `reset` and each `step` gave."""
    policy = policy or random_policy(env)
    steps = [env.reset(seed=seed)]
    while len(steps) == 1 or not any(steps[-1][2:4]):
        steps.append(env.step(policy(steps[-1][0])))
    return steps


def rollout(envs, steps):
    policy = random_policy(envs)
    return [plain(envs.step(policy(None))) for _ in range(steps)]


def descendants():
    return set(psutil.Process().children(recursive=True))


def assert_all_end(processes):
    def is_alive(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    assert processes
    deadline = time.monotonic() + 30
    while any(map(is_alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.02)
    left = list(filter(is_alive, processes))
    commands = [process.cmdline() for process in left]
    for process in left:
        process.kill()
    assert commands == []
