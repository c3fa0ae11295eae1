import { oncePer } from "../../../core/data.ts";
import { defineProcessor, type Tick } from "../ecs/processor.ts";
import { NONE } from "../ecs/table.ts";
import { DEPLETION, HARVEST } from "../world/event-log.ts";
import type { Forage, Population } from "../world/live.ts";

type Eaters = Population<"vitality" | "rejuvenation" | "intelligence">;

/** Who wants a unit in this tick. Serving them leaves `demand` at 0 again. */
interface Queue {
  /** A population's hungry rows stand from its own first row on. */
  agents: Int32Array;
  /** By resource, how many of them still wait. */
  demand: Int32Array;
}

const queueOf = oncePer(({ agents, resources }: Forage): Queue => ({
  agents: new Int32Array(agents.id.length),
  demand: new Int32Array(resources.id.length),
}));

/** Agents eat from their targets. All ask before any is served, so that order favours nobody. */
export const harvesting = defineProcessor({
  name: "harvesting",
  needs: ["vitality", "rejuvenation", "intelligence"],
  after: ["rejuvenation"],
  run(forage, populations, tick) {
    const queue = queueOf(forage);
    const ends = populations.map((eaters) => lineUp(forage, eaters, queue, tick.number));
    populations.forEach((eaters, i) => serve(forage, eaters, queue, ends[i], tick));
    for (const eaters of populations) dropDepletedTargets(forage, eaters);
  },
});

/** Returns where this population's part of the queue ends. */
function lineUp(forage: Forage, eaters: Eaters, queue: Queue, now: number): number {
  const { alive, energy, target, nextHarvestTick, x, y } = forage.agents;
  const { amount, blueprint, x: foodX, y: foodY } = forage.resources;
  const { foods } = forage;
  const { agents: waiting, demand } = queue;
  const { first, end } = eaters;
  const { maxEnergy } = eaters.blueprint.vitality;
  let queueEnd = first;
  for (let row = first; row < end; row++) {
    const food = target[row];
    if (food === NONE || now < nextHarvestTick[row] || amount[food] === 0) continue;
    const dx = foodX[food] - x[row];
    const dy = foodY[food] - y[row];
    const { harvestRadius } = foods[blueprint[food]];
    if (dx * dx + dy * dy > harvestRadius * harvestRadius) continue;
    if (!alive[row] || energy[row] >= maxEnergy) continue;
    waiting[queueEnd++] = row;
    demand[food]++;
  }
  return queueEnd;
}

function serve(forage: Forage, eaters: Eaters, queue: Queue, queueEnd: number, tick: Tick): void {
  const { energy, target, nextHarvestTick } = forage.agents;
  const { amount, blueprint } = forage.resources;
  const { agents: waiting, demand } = queue;
  const { maxEnergy } = eaters.blueprint.vitality;
  const { log, random } = tick;
  let gained = 0;
  for (let place = eaters.first; place < queueEnd; place++) {
    const row = waiting[place];
    const food = target[row];
    // Serving each with the chance of units left over agents left makes every choice equally likely.
    const rivals = demand[food]--;
    if (amount[food] === 0 || (amount[food] < rivals && random() * rivals >= amount[food]))
      continue;
    const { energyValue, cooldownTicks } = forage.foods[blueprint[food]];
    const before = energy[row];
    energy[row] = Math.min(before + energyValue, maxEnergy);
    nextHarvestTick[row] = tick.number + cooldownTicks;
    gained += energy[row] - before;
    eaters.tally.harvests++;
    log.note(HARVEST, eaters.tribe, row, food, energy[row] - before);
    if (--amount[food] === 0) log.note(DEPLETION, eaters.tribe, row, food);
  }
  tick.ledger.post(eaters.account, "harvest", gained);
}

function dropDepletedTargets({ agents, resources }: Forage, { first, end }: Eaters): void {
  const { alive, target } = agents;
  const { amount } = resources;
  for (let row = first; row < end; row++) {
    const food = target[row];
    if (food !== NONE && amount[food] === 0 && alive[row]) target[row] = NONE;
  }
}
