import { availableParallelism } from "node:os";
import { forage, type Overrides, type World } from "ergon-arena";
import type { ForageConfig } from "ergon-arena/forage";
// The package does not export single processors, so they are timed from the source.
import { Ledger } from "../../src/core/ledger.ts";
import { seededRandom } from "../../src/core/determinism/random.ts";
import { intelligence, SURVIVAL } from "../../src/games/forage/components/intelligence.ts";
import { RESTING } from "../../src/games/forage/components/motion.ts";
import { rejuvenation } from "../../src/games/forage/components/rejuvenation.ts";
import { NONE } from "../../src/games/forage/ecs/column.ts";
import { assemble } from "../../src/games/forage/engine/engine.ts";
import { planOf, populationsFor } from "../../src/games/forage/engine/plan.ts";
import { VERSION_2 } from "../../src/games/forage/engine/versions.ts";
import { EventLog } from "../../src/games/forage/world/event-log.ts";
import { Lifecycle } from "../../src/games/forage/world/lifecycle.ts";
import { Nearby } from "../../src/games/forage/world/nearby.ts";
import { create } from "../../src/games/forage/world/setup.ts";
import {
  bestWithin,
  bytesInUse,
  CLI,
  median,
  processMs,
  report,
  reportMatchRate,
  timeMs,
} from "../measure.ts";

/** The AI.Odin project's budgets for 50 agents, and for 100 entities under the first two together. */
const BUDGETS_MICROS: Partial<Record<string, number>> = {
  rejuvenation: 500,
  harvesting: 1000,
  decision: 500,
};
const BUDGET_FOR_BOTH_MICROS = 2000;
const TICKS = 100;

/** The built-in scenario, grown to this many agents at the same density. */
function grown(agents: number): Overrides<ForageConfig> {
  const side = Math.round(128 * Math.sqrt(agents / 50));
  const populations = [
    { blueprint: "human", count: agents },
    { blueprint: "bush", count: agents / 2 },
  ];
  return { world: { width: side, height: side }, populations, match: { ticksPerTurn: 1 } };
}

function worldOf(agents: number): World {
  return forage.create({ seed: 1, config: grown(agents) });
}

/** A whole `ergon sim` with a million agents, from its start to its summary. */
function ticksPerSecond(workers: number): number {
  const ticks = 60;
  const { world, populations } = grown(1_000_000);
  const sets = Object.entries({ world, populations }).flatMap(([key, value]) => [
    "--set",
    `${key}=${JSON.stringify(value)}`,
  ]);
  const flags = ["--ticks", `${ticks}`, "--seed", "1", "--workers", `${workers}`];
  return (1000 * ticks) / processMs([CLI, "sim", ...flags, ...sets], 3);
}

function play(world: World, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) world.step([]);
}

function nanosPerAgentTick(agents: number): number {
  const world = worldOf(agents);
  return (1e6 * timeMs(() => play(world, TICKS))) / TICKS / agents;
}

function bytesPerEntity(agents: number): number {
  const before = bytesInUse();
  const world = worldOf(agents);
  play(world, 20);
  const used = bytesInUse() - before;
  return used / (1.5 * world.census().total.alive);
}

function kilobytesGrownOver(ticks: number): number {
  const world = worldOf(50);
  play(world, ticks / 10);
  const before = bytesInUse();
  play(world, ticks);
  const grown = bytesInUse() - before;
  play(world, 1);
  return grown / 1024;
}

/** Each processor at its busiest: all agents rest, and they eat or must search in every tick. */
function microsByProcessor(agents: number): Map<string, number> {
  const config = forage.resolveConfig({
    blueprints: { bush: { harvestable: { harvestRadius: 64, cooldownTicks: 0 } } },
    populations: [
      { blueprint: "human", count: agents },
      { blueprint: "bush", count: 25 },
    ],
  });
  const random = seededRandom(1);
  const plan = planOf(assemble(VERSION_2.parts), config);
  const { processors } = plan;
  const live = create(plan, { config, players: 1, seed: 1 }, random);
  const log = new EventLog(live, false, 0);
  const [life, nearby] = [new Lifecycle(live, log), new Nearby(live)];
  const tools = { ledger: new Ledger(plan.causes, [0]), log, life, nearby, random };
  const samples = processors.map((): number[] => []);
  live.agents.mode.fill(SURVIVAL);
  live.agents.motion.fill(RESTING);
  for (let number = 1; number <= 20_000; number++) {
    live.agents.energy.fill(20);
    live.resources.amount.fill(agents);
    const tick = { ...tools, number, substep: 1, commands: [] };
    processors.forEach((processor, i) => {
      const populations = populationsFor(processor, live);
      if (processor.name === "decision") live.agents.target.fill(NONE);
      samples[i].push(1000 * timeMs(() => processor.run(live, populations, tick)));
      nearby.forget();
    });
  }
  return new Map(processors.map(({ name }, i) => [name, median(samples[i])]));
}

const [small, medium, large] = [10_000, 100_000, 1_000_000].map((agents) =>
  bestWithin(2000, () => nanosPerAgentTick(agents)),
);
report("an agent's tick, among 10,000", small, "ns");
report("an agent's tick, among 100,000", medium, "ns", { atMost: 200 });
report("an agent's tick, among 1,000,000", large, "ns");
report("cost at 1,000,000 over cost at 10,000", large / small, "×", { atMost: 1.5 });

const [alone, together] = [1, availableParallelism()].map(ticksPerSecond);
report("ergon sim with a million agents, on one thread", alone, "ticks/s");
report(`the same on ${availableParallelism()} threads`, together, "ticks/s");

const restoration = Object.values({ ...rejuvenation.columns, ...intelligence.columns });
const restorationBytes = restoration.reduce((sum, { type }) => sum + new type(1).byteLength, 0);
report("memory per entity, among 300,000", bytesPerEntity(200_000), "bytes", { atMost: 100 });
report("an agent's columns for restoration", restorationBytes, "bytes", { atMost: 49 });
report("memory grown over 100,000 ticks", kilobytesGrownOver(100_000), "KB", { atMost: 500 });

for (const [name, micros] of microsByProcessor(50)) {
  report(`${name}, one tick of 50 hungry agents`, micros, "µs", { atMost: BUDGETS_MICROS[name] });
}
const { rejuvenation: resting, harvesting } = Object.fromEntries(microsByProcessor(100));
report("rejuvenation and harvesting, 100 agents", resting + harvesting, "µs", {
  atMost: BUDGET_FOR_BOTH_MICROS,
});

await reportMatchRate(forage, ["settler", "idle"], 30);
