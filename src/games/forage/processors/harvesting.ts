import { oncePer } from "../../../core/data.ts";
import { NORMAL } from "../components/intelligence.ts";
import { NONE, orFirst } from "../ecs/column.ts";
import { hotLoop } from "../ecs/hot-loop.ts";
import { defineKernel, spread } from "../engine/kernel.ts";
import { defineProcessor, type Tick } from "../engine/processor.ts";
import { eat, hasEnough, wantsToEat } from "../world/energy.ts";
import type { Forage, Population, SharedForage } from "../world/live.ts";
import { mindOf } from "../world/policy.ts";
import { endList, joinLists, shortlistOf } from "../world/shortlist.ts";
import { canReach } from "../world/trips.ts";

type Eaters = Population<"vitality" | "rejuvenation" | "intelligence">;

/** Who wants a unit in this tick. Serving them leaves `demand` at 0 again. */
interface Queue {
  /** A population's waiting rows stand from its own first row on. */
  rows: Int32Array;
  /** By resource, how many of them still wait. */
  demand: Int32Array;
}

const demandOf = oncePer(({ resources }: Forage) => new Int32Array(resources.id.length));

/** Agents take from their targets. All ask before any is served, so that order favours nobody. */
export const harvesting = defineProcessor({
  name: "harvesting",
  needs: ["vitality", "rejuvenation", "intelligence"],
  after: ["rejuvenation"],
  causes: ["harvest"],
  events: {
    harvest({ resource, energy, stored, swallowed }, agent) {
      const source = `from resource ${String(resource)}`;
      if (stored) return `${agent} takes a unit ${source} to carry`;
      if (swallowed) return `${agent} eats a unit ${source}, which it has yet to digest`;
      return `${agent} eats ${source} and gains ${String(energy)} energy`;
    },
    depletion: ({ resource, x, y }) => `resource ${String(resource)} at (${x}, ${y}) is eaten bare`,
  },
  run(forage, populations, tick) {
    if (forage.resources.id.length === 0) return;
    const queue = { rows: shortlistOf(forage), demand: demandOf(forage) };
    const ends = populations.map((eaters) => {
      spread(listNearTargets, forage, eaters, queue.rows, tick.number);
      return lineUp(forage, eaters, queue, tick);
    });
    populations.forEach((eaters, i) => serve(forage, eaters, queue, ends[i], tick));
    for (const eaters of populations) spread(dropDepletedTargets, forage, eaters);
  },
});

/** Lists those who are past their cooldown and may be in reach of their target. */
export const listNearTargets = defineKernel(
  "listNearTargets",
  hotLoop((forage: SharedForage) => (eaters: Eaters, rows: Int32Array, now: number) => {
    const { first, end } = eaters;
    const { target, nextHarvestTick, x, y } = forage.agents;
    const { x: foodX, y: foodY } = forage.resources;
    const mostSquared = forage.bestFood.harvestRadius * forage.bestFood.harvestRadius;
    let listEnd = first;
    // The CPU could not guess a branch on any of the three.
    for (let row = first; row < end; row++) {
      const food = target[row];
      const place = orFirst(food);
      const dx = foodX[place] - x[row];
      const dy = foodY[place] - y[row];
      const isDue = +(food !== NONE) & +(now >= nextHarvestTick[row]);
      rows[listEnd] = row;
      listEnd += isDue & +(dx * dx + dy * dy <= mostSquared);
    }
    endList(rows, eaters, listEnd);
  }),
);

/** Keeps those of the list who ask for a unit and whom the weather lets, and gives where they end. */
function lineUp(forage: Forage, eaters: Eaters, { rows, demand }: Queue, tick: Tick): number {
  const { agents, config, globals } = forage;
  const chance = config.climate?.weather[globals.weather ?? ""]?.harvestChance ?? 1;
  const listEnd = joinLists(rows, eaters);
  let queueEnd = eaters.first;
  for (let place = eaters.first; place < listEnd; place++) {
    const row = rows[place];
    if (!asks(forage, eaters, row) || (chance < 1 && tick.random() >= chance)) continue;
    rows[queueEnd++] = row;
    demand[agents.target[row]]++;
  }
  return queueEnd;
}

function asks(forage: Forage, eaters: Eaters, row: number): boolean {
  const { agents, resources } = forage;
  const food = agents.target[row];
  if (resources.amount[food] === 0 || !agents.alive[row] || !canReach(forage, row, food))
    return false;
  return wantsToEat(agents, eaters, row) || wantsToCarry(forage, eaters, row);
}

function wantsToCarry(forage: Forage, eaters: Eaters, row: number): boolean {
  const { agents } = forage;
  const capacity = eaters.settings.inventory?.capacity;
  if (!agents.inventory || !capacity || agents.inventory[row].length >= capacity.at(row))
    return false;
  // An order freezes the mode, which then says nothing of hunger.
  if (agents.commanded[row]) return hasEnough(agents, row, mindOf(forage, eaters));
  return agents.mode[row] === NORMAL;
}

function serve(forage: Forage, eaters: Eaters, queue: Queue, queueEnd: number, tick: Tick): void {
  const { agents, foods } = forage;
  const { target, nextHarvestTick } = agents;
  const { amount, blueprint, id } = forage.resources;
  const { rows, demand } = queue;
  const { log, random } = tick;
  let gained = 0;
  for (let place = eaters.first; place < queueEnd; place++) {
    const row = rows[place];
    const food = target[row];
    // Serving each with the chance of units left over agents left makes every choice equally likely.
    const rivals = demand[food]--;
    if (amount[food] === 0 || (amount[food] < rivals && random() * rivals >= amount[food]))
      continue;
    const { energyValue, cooldownTicks, digestTicks } = foods[blueprint[food]];
    if (agents.inventory && wantsToCarry(forage, eaters, row)) {
      carry(forage, eaters, row, tick);
    } else {
      const energy = eat(agents, eaters, row, energyValue, digestTicks);
      gained += energy;
      if (digestTicks && eaters.blueprint.stomach)
        log.note("harvest", eaters, row, { resource: id[food], energy, swallowed: true });
      else log.noteAtFood("harvest", eaters.tribe, row, energy);
    }
    nextHarvestTick[row] = tick.number + cooldownTicks;
    eaters.tally.harvests++;
    if (--amount[food] === 0) log.noteAtFood("depletion", eaters.tribe, row, 0);
  }
  tick.ledger.post(eaters.account, "harvest", gained);
}

function carry(forage: Forage, eaters: Eaters, row: number, { log }: Tick): void {
  const { inventory = [], target } = forage.agents;
  const { blueprint, id } = forage.resources;
  const kind = blueprint[target[row]];
  const {
    energyValue: energy,
    cooldownTicks,
    digestTicks = 0,
    spoilTicks = 0,
  } = forage.foods[kind];
  const food = Object.keys(forage.config.blueprints)[kind];
  const unit = { food, energy, ticksLeft: spoilTicks, cooldownTicks, digestTicks };
  inventory[row] = [...inventory[row], unit];
  log.note("harvest", eaters, row, { resource: id[target[row]], energy: 0, stored: true });
}

export const dropDepletedTargets = defineKernel(
  "dropDepletedTargets",
  hotLoop((forage: SharedForage) => ({ first, end }: Eaters) => {
    const { alive, target } = forage.agents;
    const { amount } = forage.resources;
    for (let row = first; row < end; row++) {
      const food = target[row];
      // NONE has every bit set.
      target[row] = food | -(+(amount[orFirst(food)] === 0) & alive[row]);
    }
  }),
);
