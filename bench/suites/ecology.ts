import { fileURLToPath } from "node:url";
import { forage, loadConfig, type World } from "ergon-arena";
import type { ForageConfig } from "ergon-arena/forage";
import { bytesInUse, report, timeMs } from "../measure.ts";

/** Most of one cycle's rise and fall, in turns of ten ticks. */
const TURNS = 200;

async function example(name: string): Promise<ForageConfig> {
  const file = fileURLToPath(new URL(`../../examples/ecology/${name}.yaml`, import.meta.url));
  return loadConfig(forage, { file });
}

/** A scenario at so many times its area, and the same density. */
function grown(config: ForageConfig, times: number): World {
  const side = Math.round(config.world.width * Math.sqrt(times));
  const populations = config.populations.map(({ blueprint, count = 0 }) => {
    return { blueprint, count: count * times };
  });
  const world = { width: side, height: side };
  return forage.create({ seed: 1, config: { ...config, world, populations } });
}

function nanosPerAgentTick(world: World): number {
  let ms = 0;
  let agentTicks = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    ms += timeMs(() => world.step([], { events: false }));
    agentTicks += 10 * world.census().total.alive;
  }
  return (1e6 * ms) / agentTicks;
}

function memoryOver(world: World, ticks: number): { kilobytes: number; births: number } {
  const play = (more: number): void => {
    for (let turn = 0; turn < more / 10; turn++) world.step([]);
  };
  play(ticks / 10);
  const before = bytesInUse();
  play(ticks);
  return { kilobytes: (bytesInUse() - before) / 1024, births: world.census().total.births };
}

const predatorPrey = await example("predator-prey");
nanosPerAgentTick(grown(predatorPrey, 1));
const [own, medium, large] = [1, 10, 100].map((times) =>
  nanosPerAgentTick(grown(predatorPrey, times)),
);
report("predator and prey, an agent's tick", own, "ns");
report("the same at 10 times the area", medium, "ns");
report("the same at 100 times the area", large, "ns", { atMost: 400 });
report("cost at 100 times over cost at 10 times", large / medium, "×", { atMost: 1.5 });

const evolving = forage.create({ seed: 1, config: await example("evolution") });
const { kilobytes, births } = memoryOver(evolving, 100_000);
report("memory grown over 100,000 ticks of births and deaths", kilobytes, "KB", { atMost: 500 });
report("births in that run", births, "agents");
