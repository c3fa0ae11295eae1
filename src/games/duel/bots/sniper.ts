import { steer } from "./helm.ts";
import type { DuelBot } from "./tactics.ts";
import { Tracker } from "./tracking.ts";

const STYLE = { rangeWeight: 0.2, facingWeight: 50, caution: 2, whim: 20 };

/** Switches to the focused phaser, and fights from near the end of its reach. */
export function sniper(): DuelBot {
  const tracker = new Tracker();
  return (context) => {
    const { state, player, config } = context;
    const ship = state.ships[player];
    const enemy = tracker.follow(state.ships[1 - player])(ship);
    const range = config.phaser.focused.range * 0.9;
    const { move, rotate } = steer(context, enemy, STYLE, range, ship.energy);
    return { move, rotate, weapon: "focused" };
  };
}
