"""Trains a salvage policy with PPO and tests it, in about seven minutes."""

from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv, VecNormalize

from experiment import Experiment, main

#: A trip for vinyl and back takes some thirty turns.
GAMMA = 0.97


def learner(envs: VecEnv, seed: int) -> PPO:
    return PPO(
        "MlpPolicy",
        VecNormalize(envs, gamma=GAMMA),
        learning_rate=1e-3,
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        gamma=GAMMA,
        gae_lambda=0.85,
        ent_coef=0.003,
        seed=seed,
        device="cpu",
    )


if __name__ == "__main__":
    main(
        Experiment(
            "salvage",
            learner,
            600_000,
            train_against={"random": 1, "gatherer": 3},
            test_against=["random", "gatherer", "raider"],
            test_episodes=200,
            curve_points=8,
            curve_episodes=24,
        )
    )
