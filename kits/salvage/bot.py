"""A salvage bot. `ergon rules salvage` prints the rules and all the orders."""

from __future__ import annotations

import cmath
import json
import math
import random
import sys
from typing import Any, Literal, Tuple, TypedDict


def play(state: State, player: int, config: Config) -> Orders:
    """Gives one turn's orders. What you print goes into the replay, and --logs shows it."""
    fleet = [ship for ship in state["ships"] if ship["team"] == player]
    if state["turn"] == 0:
        # Only a whole asteroid comes aboard, so shrink the tank until the hold has room for one.
        tank = max(0, config["ship"]["totalCapacity"] - config["asteroid"]["startMass"])
        return {"ships": [{"id": ship["id"], "fuelCapacity": tank} for ship in fleet]}

    world = config["world"]
    unclaimed = [rock for rock in state["asteroids"] if rock["material"] == "vinyl"]
    orders: list[ShipOrder] = []
    target: Asteroid | Station
    # An empty ship goes for the nearest vinyl that no other has claimed. The rest fly home.
    for ship in fleet:
        if ship["cargo"] == 0 and unclaimed:
            unclaimed.sort(key=lambda rock: abs(offset(ship, rock, world["size"])))
            target = unclaimed.pop(0)
        elif ship["docked"]:
            continue
        else:
            target = state["stations"][player]
        # Next, try refuelling from uranium, and raising shields before an impact.
        orders.append(steer(ship, target, world))
        draw_circle((target["x"], target["y"]), 20)
    return {"ships": orders}


def steer(ship: Ship, target: Asteroid | Station, world: WorldConfig) -> ShipOrder:
    """Turns or thrusts, since a ship cannot do both. Complex numbers serve as vectors."""
    gap, drift = offset(ship, target, world["size"]), velocity(target)
    # Aim at the first place on the target's path that the ship can reach in time.
    turns = next((t for t in range(1, 60) if abs(gap + drift * t) <= world["maxSpeed"] * t), 60)
    change = (gap + drift * turns) / turns - velocity(ship)
    angle = math.remainder(cmath.phase(change) - ship["heading"], math.tau)
    if abs(change) * turns < 15:
        return {"id": ship["id"]}  # It is on course, and drifting costs nothing.
    if abs(angle) < 0.2:
        return {"id": ship["id"], "thrust": abs(change)}
    return {"id": ship["id"], "turn": angle}


def offset(a: Ship, b: Asteroid | Station, size: float) -> complex:
    """The shortest way from a to b, in a world that wraps around."""
    return complex(math.remainder(b["x"] - a["x"], size), math.remainder(b["y"] - a["y"], size))


def velocity(body: Any) -> complex:
    return complex(body.get("vx", 0), body.get("vy", 0))
