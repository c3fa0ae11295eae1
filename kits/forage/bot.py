"""A forage bot. `ergon rules forage` prints the rules and all the orders."""

from __future__ import annotations

import json
import math
import random
import sys
from typing import Any, TypedDict

WELL_FED = 60  # An agent with more energy than this can afford a walk.
STRIDE = 20  # About how far an agent walks in a turn.


class Agent(TypedDict):
    id: int
    tribe: int | None
    x: float
    y: float
    energy: float
    alive: bool


class State(TypedDict):
    turn: int
    agents: list[Agent]
    resources: list[dict[str, Any]]
    cells: list[int]  # Each cell's owner, row by row; -1 is nobody.


def play(state: State, player: int, config: dict[str, Any]) -> dict[str, Any]:
    """Gives one turn's orders. What you print goes into the replay, and --logs shows it."""
    wanted = [centre(cell, config) for cell, owner in enumerate(state["cells"]) if owner != player]
    orders = []

    # An agent takes each cell that it walks through, so send each to its own, a stride away.
    for agent in state["agents"]:
        if wanted and agent["tribe"] == player and agent["alive"] and agent["energy"] > WELL_FED:
            x, y = min(wanted, key=lambda at: abs(math.dist(at, (agent["x"], agent["y"])) - STRIDE))
            wanted.remove((x, y))
            # Next, try choosing walks that end near food.
            orders.append({"id": agent["id"], "do": "walk", "x": x, "y": y})

    # The others are on autopilot. Thresholds this high keep them eating and resting, not wandering.
    return {"agents": orders, "policy": {"lowEnergy": 90, "safeEnergy": 99}}


def centre(cell: int, config: dict[str, Any]) -> tuple[float, float]:
    side, world = config["match"]["cellSize"], config["world"]
    row, column = divmod(cell, math.ceil(world["width"] / side))
    return min((column + 0.5) * side, world["width"]), min((row + 0.5) * side, world["height"])


def main() -> None:
    """Speaks Ergon's protocol, one JSON object a line. You should not need to change this."""
    start = json.loads(sys.stdin.readline())
    random.seed(start["botSeed"])
    print(json.dumps({"type": "ready"}), flush=True)
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "turn":
            orders = play(message["state"], start["player"], start["config"])
            reply = {"turn": message["turn"], "orders": orders}
            # NumPy's numbers and arrays become plain ones.
            print(json.dumps(reply, default=lambda value: value.tolist()), flush=True)


if __name__ == "__main__":
    main()
