"""Trains a duel policy with PPO, in a minute or two."""

from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv, VecNormalize

from experiment import Experiment, main


def learner(envs: VecEnv, seed: int) -> PPO:
    return PPO(
        "MlpPolicy",
        VecNormalize(envs, norm_reward=False),
        learning_rate=lambda share_left: 2.5e-3 * share_left,
        n_steps=32,
        batch_size=512,
        n_epochs=4,
        gamma=0.97,
        gae_lambda=0.9,
        ent_coef=0.01,
        seed=seed,
        device="cpu",
    )


if __name__ == "__main__":
    # An episode against `random` is several times as long, so it gets a smaller share of them.
    mix = {"sniper": 5, "random": 1}
    main(Experiment("duel", learner, 300_000, train_against=mix, test_against=list(mix)))
