"""Steps for each second of processor time, counting Python and the engine together.

Every environment gets random actions, drawn beforehand, and is reset when its episode ends.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import cycle

import psutil
from mpe2.simple_tag.simple_tag import parallel_env as simple_tag_env

import ergon

WORLDS = 64
DRAWN_ACTIONS = 997
RIVAL = "mpe2's simple_tag"

#: Steps once whenever it is asked, and says how many worlds that stepped.
Stepper = Iterator[int]


def batched(opponent: str) -> Stepper:
    with closing(
        ergon.make_vec("duel", WORLDS, opponent=opponent, autoreset_mode="SameStep")
    ) as envs:
        envs.reset(seed=1)
        envs.action_space.seed(1)
        for actions in cycle([envs.action_space.sample() for _ in range(DRAWN_ACTIONS)]):
            envs.step(actions)
            yield WORLDS


def single(opponent: str) -> Stepper:
    with ergon.make("duel", opponent=opponent) as env:
        env.reset(seed=1)
        env.action_space.seed(1)
        for action in cycle([env.action_space.sample() for _ in range(DRAWN_ACTIONS)]):
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
            yield 1


def simple_tag() -> Stepper:
    """One step moves all four of its agents."""
    env = simple_tag_env()
    env.reset(seed=1)
    drawn = [{a: env.action_space(a).sample() for a in env.agents} for _ in range(DRAWN_ACTIONS)]
    for actions in cycle(drawn):
        env.step(actions)
        if not env.agents:
            env.reset()
        yield 1


CASES: dict[str, Callable[[], Stepper]] = {
    f"duel against idle, {WORLDS} worlds": partial(batched, "idle"),
    f"duel against sniper, {WORLDS} worlds": partial(batched, "sniper"),
    "duel against sniper, one world": partial(single, "sniper"),
    RIVAL: simple_tag,
}


def processor_seconds() -> float:
    engines = [child.cpu_times() for child in psutil.Process().children(recursive=True)]
    return time.process_time() + sum(times.user + times.system for times in engines)


def steps_per_second(stepper: Stepper, seconds: float) -> float:
    steps, began, until = 0, processor_seconds(), time.perf_counter() + seconds
    while time.perf_counter() < until:
        steps += next(stepper)
    return steps / (processor_seconds() - began)


def measure(case: Callable[[], Stepper], seconds: float, rounds: int) -> float:
    """The median round, after one in which the engine starts and is compiled."""
    stepper = case()
    next(stepper)
    rates = [steps_per_second(stepper, seconds) for _ in range(rounds + 1)]
    return statistics.median(rates[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="the length of a round")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    rates = {name: measure(case, flags.seconds, flags.rounds) for name, case in CASES.items()}
    if flags.json:
        print(json.dumps(rates))
        return
    for name, rate in rates.items():
        print(
            f"{name:<32} {rate:>8,.0f} steps a second  {rate / rates[RIVAL]:5.1f} times the rival"
        )


if __name__ == "__main__":
    main()
