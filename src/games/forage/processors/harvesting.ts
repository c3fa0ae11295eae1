import { oncePer } from "../../../core/data.ts";
import { NORMAL } from "../components/intelligence.ts";
import { NONE, orFirst } from "../ecs/column.ts";
import { defineProcessor, type Tick } from "../engine/processor.ts";
import { eat, hasEnough, wantsToEat } from "../world/energy.ts";
import type { Forage, Population } from "../world/live.ts";
import { mindOf } from "../world/policy.ts";

type Eaters = Population<"vitality" | "rejuvenation" | "intelligence">;

/** Who wants a unit in this tick. Serving them leaves `demand` at 0 again. */
interface Queue {
  /** A population's waiting rows stand from its own first row on. */
  rows: Int32Array;
  /** By resource, how many of them still wait. */
  demand: Int32Array;
}

const queueOf = oncePer(({ resources }: Forage): Queue => ({
  rows: new Int32Array(0),
  demand: new Int32Array(resources.id.length),
}));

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
    const queue = queueOf(forage);
    const capacity = forage.agents.id.length;
    if (queue.rows.length < capacity) queue.rows = new Int32Array(capacity);
    const ends = populations.map((eaters) => {
      const end = listInReach(forage, eaters, queue.rows, tick.number);
      return lineUp(forage, eaters, queue, end, tick);
    });
    populations.forEach((eaters, i) => serve(forage, eaters, queue, ends[i], tick));
    for (const eaters of populations) dropDepletedTargets(forage, eaters);
  },
});

/** Lists those who are at their target and past their cooldown, and gives where the list ends. */
function listInReach(
  forage: Forage,
  { first, end }: Eaters,
  rows: Int32Array,
  now: number,
): number {
  const { target, nextHarvestTick, x, y } = forage.agents;
  const { blueprint, x: foodX, y: foodY } = forage.resources;
  const { harvestRadii } = forage;
  let listEnd = first;
  // The CPU could not guess a branch on any of the three.
  for (let row = first; row < end; row++) {
    const food = orFirst(target[row]);
    const dx = foodX[food] - x[row];
    const dy = foodY[food] - y[row];
    const radius = harvestRadii[blueprint[food]];
    rows[listEnd] = row;
    listEnd +=
      Number(target[row] !== NONE) &
      Number(now >= nextHarvestTick[row]) &
      Number(dx * dx + dy * dy <= radius * radius);
  }
  return listEnd;
}

/** Keeps those of the list who want a unit and whom the weather lets, and gives where they end. */
function lineUp(forage: Forage, eaters: Eaters, queue: Queue, listEnd: number, tick: Tick): number {
  const { agents, config, globals } = forage;
  const { alive, target } = agents;
  const { amount } = forage.resources;
  const { rows, demand } = queue;
  const chance = config.climate?.weather[globals.weather ?? ""]?.harvestChance ?? 1;
  let queueEnd = eaters.first;
  for (let place = eaters.first; place < listEnd; place++) {
    const row = rows[place];
    if (amount[target[row]] === 0 || !alive[row]) continue;
    if (!wantsToEat(agents, eaters, row) && !wantsToCarry(forage, eaters, row)) continue;
    if (chance < 1 && tick.random() >= chance) continue;
    rows[queueEnd++] = row;
    demand[target[row]]++;
  }
  return queueEnd;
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

function dropDepletedTargets({ agents, resources }: Forage, { first, end }: Eaters): void {
  const { alive, target } = agents;
  const { amount } = resources;
  for (let row = first; row < end; row++) {
    // NONE has every bit set.
    target[row] |= -(Number(amount[orFirst(target[row])] === 0) & alive[row]);
  }
}
