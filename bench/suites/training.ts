// The engine's side of training, without a client: steps for each second of processor time.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom } from "../../src/core/determinism/random.ts";
import type * as Ergon from "../../src/index.ts";
import { median, report } from "../measure.ts";

const { openEnvironment } = (await import(
  new URL("../../dist/node/index.js", import.meta.url).href
)) as typeof Ergon;

const WORLDS = 64;
/** Compiling counts as processor time too, and is over within this. */
const WARM_UP_SECONDS = 3;
const ROUNDS = 3;
const ROUND_SECONDS = 0.5;
const random = seededRandom(1);

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function stepsPerSecond(game: string, opponent: string): Promise<number> {
  const options = { game, worlds: WORLDS, opponents: [opponent], autoreset: "same-step" } as const;
  const environment = await openEnvironment(options);
  const sizes = environment.encoding.actions.map(({ choices }) => choices.length);
  const actions = new Int32Array(WORLDS * sizes.length);
  async function playFor(duration: number): Promise<number> {
    const start = processorSeconds();
    let steps = 0;
    for (; processorSeconds() - start < duration; steps += WORLDS) {
      for (let i = 0; i < actions.length; i++) actions[i] = random() * sizes[i % sizes.length];
      await environment.step(actions);
    }
    return steps / (processorSeconds() - start);
  }
  await environment.reset(1);
  await playFor(WARM_UP_SECONDS);
  const rates: number[] = [];
  for (let round = 0; round < ROUNDS; round++) rates.push(await playFor(ROUND_SECONDS));
  await environment.close();
  return median(rates);
}

/** Two hidden layers of 64, with weights at random. */
async function exportUntrained(folder: string): Promise<void> {
  const environment = await openEnvironment({ game: "duel" });
  const { features, actions } = environment.encoding;
  const widths = [features.length, 64, 64, actions.flatMap(({ choices }) => choices).length];
  const vector = (length: number): number[] => Array.from({ length }, () => random() - 0.5);
  const layers = widths.slice(1).map((width, i) => ({
    weights: Array.from({ length: width }, () => vector(widths[i])),
    biases: vector(width),
    activation: i < 2 ? ("tanh" as const) : ("none" as const),
  }));
  environment.exportPolicy(folder, { layers, head: "multi-discrete" });
  await environment.close();
}

const folder = mkdtempSync(join(tmpdir(), "ergon-policy-"));
await exportUntrained(folder);
for (const [label, game, opponent] of [
  ["duel against idle", "duel", "idle"],
  ["duel against sniper", "duel", "sniper"],
  ["duel against an exported 64 × 64 policy", "duel", folder],
  ["salvage against random", "salvage", "random"],
  ["forage against random", "forage", "random"],
]) {
  report(`${label}, ${WORLDS} worlds`, await stepsPerSecond(game, opponent), "steps/s");
}
rmSync(folder, { recursive: true });
