"""What the examples share: train a policy, test it on fresh seeds, draw its curve and export it."""

import argparse
import json
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import numpy as np
import torch
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.vec_env import VecEnv

import ergon
from curves import Point, Result, draw_curves

#: Training begins at small seeds, and goes on with seeds that are hashed from those.
FIRST_TEST_SEED = 1_000_000
FIRST_CURVE_SEED = 2_000_000


@dataclass(frozen=True)
class Experiment:
    game: str
    learner: Callable[[VecEnv, int], BaseAlgorithm]
    steps: int
    train_against: Sequence[str] | Mapping[str, float]
    test_against: Sequence[str]
    settings: ergon.Options = field(default_factory=ergon.Options)
    num_envs: int = 64
    #: Whether the policy draws its actions in tests and as a bot, or takes the likeliest.
    sample: bool = False
    test_episodes: int = 400
    curve_points: int = 10
    curve_episodes: int = 100


def evaluate(
    model: BaseAlgorithm, experiment: Experiment, first_seed: int, episodes: int
) -> dict[str, Result]:
    """Plays one episode on each of so many seeds, against each opponent."""
    results = {}
    for opponent in experiment.test_against:
        options: ergon.Options = {**experiment.settings, "opponent": opponent}
        envs = ergon.make_vec(experiment.game, episodes, autoreset_mode="NextStep", **options)
        with closing(envs):
            results[opponent] = play(model, envs, first_seed, experiment.sample)
    return results


def play(model: BaseAlgorithm, envs: ergon.ErgonVectorEnv, seed: int, sample: bool) -> Result:
    normalizer = model.get_vec_normalize_env()
    observations, _ = envs.reset(seed=seed)
    is_playing = np.ones(envs.num_envs, bool)
    outcomes, scores = [], []
    while is_playing.any():
        seen = normalizer.normalize_obs(observations) if normalizer else observations
        actions, _ = model.predict(seen, deterministic=not sample)
        observations, _, terminated, truncated, infos = envs.step(actions)
        for index in np.flatnonzero(is_playing & (terminated | truncated)):
            is_playing[index] = False
            outcomes.append(infos["outcome"][index])
            scores.append(infos["score"][index])
    wins, draws = (outcomes.count(outcome) / len(outcomes) for outcome in ("win", "draw"))
    return Result(wins, draws, float(np.mean(scores)))


class Curve(BaseCallback):
    """Tests the policy at even steps of its training."""

    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        self.experiment = experiment
        self.points: list[Point] = []
        self.seconds = 0.0

    def _on_rollout_start(self) -> None:
        due = len(self.points) * self.experiment.steps / self.experiment.curve_points
        if self.model.num_timesteps >= due:
            self._add_point()

    def _on_training_end(self) -> None:
        self._add_point()

    def _on_step(self) -> bool:
        return True

    def _add_point(self) -> None:
        began = time.perf_counter()
        episodes = self.experiment.curve_episodes
        # Drawing actions here must not change the training.
        with torch.random.fork_rng(devices=[]):
            results = evaluate(self.model, self.experiment, FIRST_CURVE_SEED, episodes)
        self.points.append(Point(self.model.num_timesteps, results))
        self.seconds += time.perf_counter() - began
        report(f"{self.model.num_timesteps:,} steps", results)


def report(when: str, results: Mapping[str, Result]) -> None:
    parts = [f"{r.wins:4.0%} against {name} (score {r.score:.1f})" for name, r in results.items()]
    print(f"{when:>17}: wins", ", ".join(parts), flush=True)


def train(experiment: Experiment, seed: int, bot: Path) -> tuple[list[Point], dict[str, object]]:
    options: ergon.Options = {**experiment.settings, "opponent": experiment.train_against}
    curve = Curve(experiment)
    with closing(ergon.make_sb3(experiment.game, experiment.num_envs, **options)) as envs:
        model = experiment.learner(envs, seed)
        untrained = evaluate(model, experiment, FIRST_TEST_SEED, experiment.test_episodes)
        began = time.perf_counter()
        model.learn(experiment.steps, callback=curve)
        seconds = time.perf_counter() - began - curve.seconds
    ergon.export(model, bot, sample=experiment.sample)
    trained = evaluate(model, experiment, FIRST_TEST_SEED, experiment.test_episodes)
    print(f"Seed {seed} trained for {seconds:.0f} s. On {experiment.test_episodes} fresh seeds:")
    report("untrained", untrained)
    report("trained", trained)
    print(f"The bot is {bot}.")
    return curve.points, {
        "seed": seed,
        "steps": model.num_timesteps,
        "seconds": round(seconds, 1),
        "episodes": experiment.test_episodes,
        "untrained": {name: asdict(result) for name, result in untrained.items()},
        "trained": {name: asdict(result) for name, result in trained.items()},
        "curve": [asdict(point) for point in curve.points],
    }


def main(experiment: Experiment) -> None:
    parser = argparse.ArgumentParser(description=f"Trains a policy for {experiment.game}.")
    parser.add_argument("--steps", type=int, default=experiment.steps)
    parser.add_argument("--seed", type=int, nargs="+", default=[1], help="one training for each")
    parser.add_argument("--episodes", type=int, default=experiment.test_episodes, help="in a test")
    parser.add_argument("--out", type=Path, default=Path("runs", experiment.game))
    flags = parser.parse_args()
    experiment = replace(experiment, steps=flags.steps, test_episodes=flags.episodes)
    # The networks are so small that more threads only cost time.
    torch.set_num_threads(1)
    flags.out.mkdir(parents=True, exist_ok=True)
    curves: list[list[Point]] = []
    results = []
    for seed in flags.seed:
        points, result = train(experiment, seed, flags.out / (f"bot-{seed}" if curves else "bot"))
        curves.append(points)
        results.append(result)
        (flags.out / "results.json").write_text(json.dumps(results, indent=2) + "\n")
        draw_curves(curves, flags.out / "curve.svg")
