"""A seat for a language model: prompts out, answers in."""

import string
from pathlib import Path
from typing import Any, NoReturn

import gymnasium
import numpy as np
from gymnasium.spaces import Text
from gymnasium.vector.utils import create_shared_memory
from typing_extensions import Unpack

from ergon.errors import InputError
from ergon.info import Info, end_info, start_info
from ergon.options import Name, Options, checked_seed, one_seat, open_request
from ergon.worlds import Worlds

SAMPLE_LENGTH = 200


class AnyText(Text):
    """Gymnasium's `Text` lists its characters, and a model may write any."""

    def __init__(self) -> None:
        super().__init__(SAMPLE_LENGTH, min_length=0, charset=string.printable)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def __repr__(self) -> str:
        return "AnyText()"


@create_shared_memory.register(AnyText)
def _refuse_shared_memory(space: AnyText, *_: object, **__: object) -> NoReturn:
    raise InputError("A prompt has no fixed length. Give AsyncVectorEnv shared_memory=False.")


class ErgonTextEnv(gymnasium.Env[str, str]):
    """The prompts are those that an `llm:` player gets, and answers are read as its are."""

    metadata = {"render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        game: Name,
        *,
        seat: int | None = None,
        instructions: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        text = {"text": True, "instructions": instructions, "seats": one_seat(seat)}
        self._worlds = Worlds({**open_request(game, options), **text})
        #: The rules and the form of an answer, which go before every prompt.
        self.system: str = self._worlds.description["system"]
        self.observation_space = AnyText()
        self.action_space = AnyText()

    def reset(
        self, seed: int | None = None, *, options: dict[str, Any] | None = None
    ) -> tuple[str, Info]:
        seed = checked_seed(seed)
        super().reset(seed=seed)
        batch = self._worlds.reset({0: seed})
        return batch.observations[0, 0], {**start_info(batch.started[0]), "system": self.system}

    def step(self, action: str) -> tuple[str, float, bool, bool, Info]:
        """An unusable answer plays the default orders, and `info["unusable"]` says why."""
        if not isinstance(action, str):
            raise InputError(f"An answer must be text, not {type(action).__name__}.")
        batch = self._worlds.step(np.array([[action]], object))
        info = {"unusable": batch.reply["unusable"][0], "rejected": batch.reply["rejected"][0]}
        return (
            batch.observations[0, 0],
            float(batch.rewards[0, 0]),
            bool(batch.terminated[0]),
            bool(batch.truncated[0]),
            {**info, **end_info(batch.ended[0])} if batch.ended else info,
        )

    def messages(self, prompt: str) -> list[dict[str, str]]:
        """A prompt with the rules before it, as chat templates take them."""
        return [{"role": "system", "content": self.system}, {"role": "user", "content": prompt}]

    def render(self) -> None:
        """Draws nothing: see `save_replay`."""

    def save_replay(self, path: Name) -> Path:
        """Writes the episode of the latest step, finished or not, for `ergon view`."""
        return self._worlds.save_latest(path)

    def close(self) -> None:
        self._worlds.close()
