// docs/salvage-contest.md gives the experiments behind these numbers.
import type { Overrides } from "../../core/data.ts";
import type { SalvageConfig } from "./config.ts";

export const PRESETS = {
  contest: {
    world: { maxTurns: 200, endsEarly: true, emptyAfterTurns: 50 },
    station: { enemyShips: "bounce", vaultShare: 0.5 },
    asteroid: {
      vinylCount: 10,
      uraniumCount: 2,
      startMass: 30,
      massSpread: 0.5,
      speedShare: 0.6,
      layout: "mirrored",
      waveTurns: 25,
    },
  },
  short: {
    world: { size: 400, maxTurns: 20, endsEarly: true },
    station: { enemyShips: "bounce", vaultShare: 0.5 },
    ship: { count: 2, startShields: 6 },
    asteroid: {
      vinylCount: 10,
      uraniumCount: 2,
      startMass: 15,
      massSpread: 0.2,
      speedShare: 0.2,
      layout: "mirrored",
      waveTurns: 7,
    },
    laser: { maxLength: 250 },
    prompt: { detail: "brief" },
  },
} satisfies Record<string, Overrides<SalvageConfig>>;
