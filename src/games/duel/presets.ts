import type { Overrides } from "../../core/data.ts";
import type { DuelConfig } from "./config.ts";

/** On the defaults a torpedo is too dear and too easily dodged to be worth much. */
const KEEN_TORPEDOES = {
  torpedo: { launchCost: 14, hitRadius: 10, degreesPerSecond: { soft: 2, hard: 5 } },
  blast: { radius: 30, growSeconds: 2, fullDamageSeconds: 10 },
};

/** More shields let skill outweigh one lucky volley, and a weaker ram cannot force a draw. */
const STURDY_SHIP = { shields: 250, regenPerSecond: 0.6, ramDamage: 20 };

export const PRESETS: Record<string, Overrides<DuelConfig>> = {
  contest: {
    ...KEEN_TORPEDOES,
    ship: STURDY_SHIP,
    arena: { spawnDistanceSpread: 0.4, spawnHeadingSpreadDegrees: 180 },
    storm: { damagePerSecond: 1.5, closingTurns: 32, finalRadius: 30 },
  },
  short: {
    ...KEEN_TORPEDOES,
    ship: STURDY_SHIP,
    time: { maxTurns: 20 },
    arena: {
      radius: 200,
      spawnDistance: 170,
      spawnDistanceSpread: 0.3,
      spawnHeadingSpreadDegrees: 90,
    },
    storm: { damagePerSecond: 1.5, closingTurns: 16, finalRadius: 30 },
  },
};
