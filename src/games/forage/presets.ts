import type { Overrides } from "../../core/data.ts";
import type { ForageConfig } from "./config.ts";

const MATCH = { seating: "dealt", endsWhenDecided: true } as const;

export const PRESETS: Record<string, Overrides<ForageConfig>> = {
  /** Small tribes that can grow, and winters in which nothing regrows and even rest costs energy. */
  contest: {
    world: { maxAgents: 200 },
    blueprints: {
      human: {
        metabolism: { coldPerDegree: 0.025 },
        breeding: { atEnergy: 80, childEnergy: 30 },
      },
    },
    populations: [
      { blueprint: "human", count: 12 },
      { blueprint: "bush", count: 24 },
    ],
    climate: { temperature: { mean: 20, amplitude: 10, periodTicks: 200 }, growsAboveDegrees: 14 },
    match: { ...MATCH, maxTurns: 70, survivorPoints: 50 },
  },
  short: {
    world: { width: 72, height: 72 },
    populations: [
      { blueprint: "human", count: 4 },
      { blueprint: "bush", count: 6 },
    ],
    match: { ...MATCH, maxTurns: 16 },
  },
};
