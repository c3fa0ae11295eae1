"""Trains a forage policy with PPO and tests it, in about seven minutes."""

from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv

from experiment import Experiment, main


def learner(envs: VecEnv, seed: int) -> PPO:
    # A turn of forage is dear, so the policy is updated often, and learns much from each.
    return PPO(
        "MlpPolicy",
        envs,
        learning_rate=1e-3,
        n_steps=32,
        batch_size=256,
        n_epochs=6,
        gamma=0.9,
        gae_lambda=0.7,
        ent_coef=0.003,
        seed=seed,
        device="cpu",
    )


if __name__ == "__main__":
    main(
        Experiment(
            "forage",
            learner,
            100_000,
            train_against={"random": 1, "settler": 1, "raider": 2},
            test_against=["random", "settler", "raider"],
            num_envs=32,
            test_episodes=100,
            curve_points=8,
            curve_episodes=10,
        )
    )
