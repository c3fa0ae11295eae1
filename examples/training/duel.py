"""Trains a duel policy with PPO, in about a minute."""

from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv

from experiment import Experiment, main


def learner(envs: VecEnv, seed: int) -> PPO:
    return PPO(
        "MlpPolicy",
        envs,
        learning_rate=1e-3,
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        gamma=0.97,
        gae_lambda=0.9,
        ent_coef=0.01,
        seed=seed,
        device="cpu",
    )


if __name__ == "__main__":
    # A policy that meets only one opponent learns only that one's habits.
    opponents = ["sniper", "random"]
    main(Experiment("duel", learner, 300_000, train_against=opponents, test_against=opponents))
