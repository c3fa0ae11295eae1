"""A salvage bot. `ergon rules salvage` prints the rules and all the orders."""

from __future__ import annotations

import cmath
import json
import math
import random
import sys
from typing import Any, TypedDict

# A ship, an asteroid or a station. Each has x and y, and those that move have vx and vy.
Body = dict[str, Any]


class State(TypedDict):
    turn: int
    stations: list[Body]
    ships: list[Body]
    asteroids: list[Body]


def play(state: State, player: int, config: dict[str, Any]) -> dict[str, Any]:
    """Gives one turn's orders. What you print goes into the replay, and --logs shows it."""
    fleet = [ship for ship in state["ships"] if ship["team"] == player]
    if state["turn"] == 0:
        # Only a whole asteroid comes aboard, so shrink the tank until the hold has room for one.
        tank = max(0, config["ship"]["totalCapacity"] - config["asteroid"]["startMass"])
        return {"ships": [{"id": ship["id"], "fuelCapacity": tank} for ship in fleet]}

    world = config["world"]
    unclaimed = [rock for rock in state["asteroids"] if rock["material"] == "vinyl"]
    orders = []
    # An empty ship goes for the nearest vinyl that no other has claimed. The rest fly home.
    for ship in fleet:
        if ship["cargo"] == 0 and unclaimed:
            target = min(unclaimed, key=lambda rock: abs(offset(ship, rock, world["size"])))
            unclaimed.remove(target)
        elif ship["docked"]:
            continue
        else:
            target = state["stations"][player]
        # Next, try refuelling from uranium, and raising shields before an impact.
        orders.append({"id": ship["id"], **steer(ship, target, world)})
    return {"ships": orders}


def steer(ship: Body, target: Body, world: dict[str, float]) -> dict[str, float]:
    """Turns or thrusts, since a ship cannot do both. Complex numbers serve as vectors."""
    gap, drift = offset(ship, target, world["size"]), velocity(target)
    # Aim at the first place on the target's path that the ship can reach in time.
    turns = next((t for t in range(1, 60) if abs(gap + drift * t) <= world["maxSpeed"] * t), 60)
    change = (gap + drift * turns) / turns - velocity(ship)
    angle = math.remainder(cmath.phase(change) - ship["heading"], math.tau)
    if abs(change) * turns < 15:
        return {}  # It is on course, and drifting costs nothing.
    return {"thrust": abs(change)} if abs(angle) < 0.2 else {"turn": angle}


def offset(a: Body, b: Body, size: float) -> complex:
    """The shortest way from a to b, in a world that wraps around."""
    return complex(math.remainder(b["x"] - a["x"], size), math.remainder(b["y"] - a["y"], size))


def velocity(body: Body) -> complex:
    return complex(body.get("vx", 0), body.get("vy", 0))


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
