// Replays and servers for the viewer's tests.
import { expect } from "vitest";
import { playMatch, type MatchOptions } from "../../src/match/play-match.ts";
import { startErgon } from "../support/cli.ts";

export const PATIENTLY = { timeout: 60_000, interval: 25 };

/** A year of a small world with a little of everything. */
export const ECOSYSTEM = {
  world: { width: 60, height: 60 },
  match: { maxTurns: 10 },
  blueprints: {
    grazer: {
      extends: "human",
      ...{ stomach: {}, inventory: { capacity: 1 }, fleeing: { radius: 3 } },
      breeding: { atEnergy: 40, childEnergy: 25, matureTicks: 10, cooldownTicks: 30 },
      heredity: { traits: { "motion.walkSpeed": { spread: 0.5, min: 1, max: 3 } } },
    },
    hunter: {
      extends: "human",
      vitality: { energy: 25 },
      intelligence: { eats: ["grazer"] },
      hunting: { chance: 1, reach: 5 },
    },
    hut: { shelter: {} },
  },
  climate: {
    temperature: { mean: 10, amplitude: 15, periodTicks: 100 },
    growsAboveDegrees: 0,
    weather: { storm: { share: 0.5, meanTicks: 10 } },
  },
  changes: [{ tick: 50, set: { "blueprints.bush.harvestable.harvestRadius": 9 } }],
  populations: [
    { blueprint: "hunter", count: 3 },
    { blueprint: "grazer", count: 10 },
    { blueprint: "bush", count: 20 },
    { blueprint: "hut", count: 1 },
  ],
};

/** The text of a match's replay. */
export async function replayOf(options: MatchOptions): Promise<string> {
  let replay = "";
  await playMatch({ seed: 7, ...options, record: (_line, text) => void (replay += `${text}\n`) });
  return replay;
}

/** Starts a command that serves a page, and waits for its address. */
export async function serving(args: string[], cwd?: string) {
  const run = startErgon([...args, "--port", "0"], { cwd });
  await expect.poll(() => run.output.stderr, PATIENTLY).toMatch(/http:\S+\n/);
  return { ...run, url: /http:\S+/.exec(run.output.stderr)![0] };
}
