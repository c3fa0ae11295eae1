"""A bot for a game of your own.

`ergon rules ./the-game.ts` prints the rules and all the orders.
"""

from __future__ import annotations

import json
import random
import sys
from typing import Any


def play(state: dict[str, Any], player: int, config: dict[str, Any]) -> dict[str, Any]:
    """Gives one turn's orders. What you print goes into the replay, and --logs shows it."""
    print(f"player {player} sees", state)
    return {}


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
