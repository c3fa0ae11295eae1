"""A duel bot. `ergon rules duel` prints the rules and all the orders."""

from __future__ import annotations

import json
import math
import random
import sys
from typing import Any, Literal, Tuple, TypedDict


def play(state: State, player: int, config: Config) -> Orders:
    """Gives one turn's orders. What you print goes into the replay, and --logs shows it."""
    me, enemy = state["ships"][player], state["ships"][1 - player]
    distance = math.hypot(enemy["x"] - me["x"], enemy["y"] - me["y"])
    bearing, enemy_aim = bearing_to(me, enemy), bearing_to(enemy, me)
    print(f"range {distance:.0f}")
    draw_line((me["x"], me["y"]), (enemy["x"], enemy["y"]))

    # The phaser fires by itself at an enemy in its range and arc, so face it and get close.
    move: Move = "forward" if abs(bearing) < 20 and distance > 65 else "stop"
    # So does the enemy's, and its torpedoes leave along its heading. Step out of the way.
    if distance < 120 and abs(enemy_aim) < 75:
        move = "right" if enemy_aim > 0 else "left"

    has_shot = distance < 100 and abs(bearing) < 10
    can_afford = me["energy"] > 2 * config["torpedo"]["launchCost"]
    in_flight = sum(torpedo["owner"] == player for torpedo in state["torpedoes"])
    has_room = in_flight < config["torpedo"]["maxActive"]
    weapon: Weapon = "torpedo" if has_shot and can_afford and has_room else "hold"
    # The focused phaser is narrow, but it reaches further and hits harder.
    if me["phaser"] != "focused":
        weapon = "focused"
    # Next, try steering your torpedoes, or choosing among moves with simulate().
    return {"move": move, "rotate": turn_by(bearing), "weapon": weapon}


def bearing_to(ship: Ship, target: Ship) -> float:
    """How many degrees a ship must turn to face the target. Left is positive."""
    direction = math.atan2(target["y"] - ship["y"], target["x"] - ship["x"])
    return math.degrees(math.remainder(direction - ship["heading"], math.tau))


def turn_by(bearing: float) -> Rotate:
    """A soft turn makes 15 degrees in a turn, and a hard one 45."""
    if abs(bearing) < 8:
        return "none"
    if abs(bearing) < 30:
        return "soft_left" if bearing > 0 else "soft_right"
    return "hard_left" if bearing > 0 else "hard_right"
