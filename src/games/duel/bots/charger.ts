import { steer } from "./helm.ts";
import type { DuelBot } from "./tactics.ts";
import { Tracker } from "./tracking.ts";

const STYLE = { rangeWeight: 0.3, facingWeight: 15, caution: 1.5, whim: 25 };

/** Closes in, and keeps the enemy inside the wide phaser's arc. */
export function charger(): DuelBot {
  const tracker = new Tracker();
  return (context) => {
    const { state, player, config } = context;
    const ship = state.ships[player];
    const enemy = tracker.follow(state.ships[1 - player])(ship);
    return steer(context, enemy, STYLE, config.phaser.wide.range / 2, ship.energy);
  };
}
