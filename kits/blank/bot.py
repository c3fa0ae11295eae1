"""A bot for a game of your own.

`ergon rules ./the-game.ts` prints the rules and all the orders.
"""

from __future__ import annotations

import json
import random
import sys
from typing import Any, Literal, Tuple, TypedDict


def play(state: State, player: int, config: Config) -> Orders:
    """Gives one turn's orders. What you print goes into the replay, and --logs shows it."""
    print(f"player {player} sees", json.dumps(state))
    return {}
