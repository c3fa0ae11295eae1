"""A forage bot. `ergon rules forage` prints the rules and all the orders."""

from __future__ import annotations

import json
import math
import random
import sys
from typing import Any, Literal, Tuple, TypedDict

WELL_FED = 60  # An agent with more energy than this can afford a walk.
STRIDE = 20  # About how far an agent walks in a turn.


def play(state: State, player: int, config: Config) -> Orders:
    """Gives one turn's orders. What you print goes into the replay, and --logs shows it."""
    wanted = [centre(cell, config) for cell, owner in enumerate(state["cells"]) if owner != player]
    orders: list[AgentOrder] = []

    # An agent takes each cell that it walks through, so send each to its own, a stride away.
    for agent in state["agents"]:
        if wanted and agent["tribe"] == player and agent["alive"] and agent["energy"] > WELL_FED:
            x, y = min(wanted, key=lambda at: abs(math.dist(at, (agent["x"], agent["y"])) - STRIDE))
            wanted.remove((x, y))
            # Next, try choosing walks that end near food.
            orders.append({"id": agent["id"], "do": "walk", "x": x, "y": y})
            draw_line((agent["x"], agent["y"]), (x, y))

    # The others are on autopilot. Thresholds this high keep them eating and resting, not wandering.
    return {"agents": orders, "policy": {"lowEnergy": 90, "safeEnergy": 99}}


def centre(cell: int, config: Config) -> Place:
    side, world = config["match"]["cellSize"], config["world"]
    row, column = divmod(cell, math.ceil(world["width"] / side))
    return min((column + 0.5) * side, world["width"]), min((row + 0.5) * side, world["height"])
