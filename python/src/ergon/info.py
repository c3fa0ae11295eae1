"""What `info` says at an episode's start and at its end."""

from typing import Any

from ergon.engine import Message

Info = dict[str, Any]


def start_info(start: Message, learner: int = 0) -> Info:
    seat = start["seats"][learner]
    others = [name for other, name in enumerate(start["players"]) if other != seat]
    return {"seed": start["seed"], "seat": seat, "opponent": ", ".join(others)}


def end_info(ending: Message, learner: int = 0) -> Info:
    return {
        **start_info(ending, learner),
        "outcome": _outcome(ending, learner),
        "score": float(ending["scores"][ending["seats"][learner]]),
        "turns": ending["turns"],
        "reason": ending["reason"],
    }


def _outcome(ending: Message, learner: int) -> str:
    if ending["truncated"]:
        return "unfinished"
    if ending["winner"] is None:
        return "draw" if ending["outcomes"][learner] >= 0 else "loss"
    return "win" if ending["winner"] == ending["seats"][learner] else "loss"
