"""The keyword arguments that every environment takes, and how the engine is told of them."""

import difflib
import operator
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict

from ergon.engine import Message, as_json
from ergon.errors import InputError

PROTOCOL = 1
LARGEST_SEED = 2**53 - 1
#: What some environments take beside the options.
NAMED_ARGUMENTS = ["num_envs", "autoreset_mode", "cores", "seat", "seats", "discrete"]

#: A built-in name, or a path. Text is read as on the command line.
Name = str | os.PathLike[str]


class GameOptions(TypedDict, total=False):
    """Which game is played. Most are the command line's flags of the same names."""

    rules: int | None
    preset: str | None
    #: Nested settings, or a YAML or JSON file of them.
    config: Mapping[str, Any] | Name | None
    #: Single settings, as `{"ship.speed": 4}` or `["ship.speed=4"]`.
    set: Mapping[str, Any] | Sequence[str] | None
    players: int | None
    #: The version of the game's encoding; the newest if left out.
    encoding: int | None


class Options(GameOptions, total=False):
    """Who plays, and within which limits."""

    #: One player, an even mix, or a mix by weights. Each episode draws from it by its seed.
    opponent: Name | Sequence[Name] | Mapping[Any, float] | None
    #: Truncates longer episodes.
    max_turns: int | None
    #: The learner's name in replays.
    name: str | None
    sandbox: bool | None
    metering: Literal["counted", "timed"] | None
    compute: int | None
    compute_bank: int | None
    memory_mb: int | None
    build_ms: int | None
    turn_ms: int | None
    bank_ms: int | None
    max_cost: float | None
    max_tokens: int | None


def open_request(game: Name, options: GameOptions, known: type = Options) -> Message:
    given: Message = dict(options)
    for key in given:
        _require_known(key, list(known.__annotations__))
    config = given.pop("config", None)
    is_file = isinstance(config, str | os.PathLike)
    return {
        "type": "open",
        "protocol": PROTOCOL,
        "game": _as_word(game, "game"),
        "configFile" if is_file else "config": config,
        "set": _assignments(given.pop("set", None)),
        "opponents": _mix(given.pop("opponent", None)),
        **{_camel_case(key): value for key, value in given.items()},
    }


def one_seat(seat: int | None) -> list[int] | str:
    return "drawn" if seat is None else [seat]


def whole_number(value: Any, what: str, least: int, most: int) -> int:
    """Takes NumPy's integers too."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or _is_array(value):
        raise InputError(f"{what} must be a whole number, and is {value!r}.")
    if not least <= value <= most:
        raise InputError(f"{what} must be from {least:,} to {most:,}, and is {value}.")
    return operator.index(value)


def checked_seed(seed: object) -> int | None:
    return None if seed is None else whole_number(seed, "A seed", 0, LARGEST_SEED)


def seeds_by_world(seed: Any, worlds: int) -> list[int | None]:
    """One number seeds the worlds with itself and the numbers after it."""
    if isinstance(seed, list | tuple | range) or _is_array(seed):
        if len(seed) != worlds:
            raise InputError(f"There are {worlds} environments, but {len(seed)} seeds.")
        return [checked_seed(each) for each in seed]
    first = checked_seed(seed)
    return [None if first is None else checked_seed(first + world) for world in range(worlds)]


def refuse_rendering(render_mode: str | None) -> None:
    # Stable-Baselines3 asks for pictures first, and does without them after a TypeError.
    if render_mode is not None:
        raise TypeError(
            f"There is no render_mode {render_mode!r}. "
            'To watch an episode, call save_replay("episode.jsonl") and open it with "ergon view".'
        )


def _is_array(value: object) -> bool:
    return getattr(value, "ndim", 0) > 0


def _require_known(key: str, known: list[str]) -> None:
    if key == "seed":
        raise TypeError(
            "A seed is no option of an environment. Give it to reset(), or to the model."
        )
    if key not in known:
        close = difflib.get_close_matches(key, {*known, *NAMED_ARGUMENTS} - {key}, n=1)
        advice = f'Did you mean "{close[0]}"?' if close else f"Choose from {', '.join(known)}."
        raise TypeError(f'There is no option called "{key}" here. {advice}')


def _as_word(name: object, what: str) -> str:
    if isinstance(name, os.PathLike):
        # Path("./bot") prints as "bot", which would name a built-in.
        return str(Path(name).absolute())
    if isinstance(name, str):
        return name
    advice = " Give a trained model as ergon.export(model, folder)." if what == "opponent" else ""
    raise InputError(f"The {what} must be a name or a path, not {type(name).__name__}.{advice}")


def _mix(opponent: object) -> list[Message] | None:
    if opponent is None:
        return None
    if isinstance(opponent, Mapping):
        weights = list(opponent.items())
    else:
        players = opponent if isinstance(opponent, list | tuple) else [opponent]
        weights = [(player, 1) for player in players]
    return [{"player": _as_word(name, "opponent"), "weight": weight} for name, weight in weights]


def _assignments(settings: object) -> object:
    if isinstance(settings, Mapping):
        return [f"{key}={as_json(value)}" for key, value in settings.items()]
    return [settings] if isinstance(settings, str) else settings


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
