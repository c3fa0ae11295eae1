import { oncePer } from "../../../core/data.ts";
import { NORMAL } from "../components/intelligence.ts";
import { NONE } from "../ecs/column.ts";
import { defineProcessor, type Tick } from "../engine/processor.ts";
import { eat, hasEnough, wantsToEat } from "../world/energy.ts";
import type { Forage, Population } from "../world/live.ts";
import { mindOf } from "../world/policy.ts";
import { canReach } from "../world/trips.ts";

type Eaters = Population<"vitality" | "rejuvenation" | "intelligence">;

/** By resource, how many agents still wait for a unit in this tick. Serving leaves it at 0 again. */
const demandOf = oncePer(({ resources }: Forage) => new Int32Array(resources.id.length));

/** Agents take from their targets. All ask before any is served, so that order favours nobody. */
export const harvesting = defineProcessor({
  name: "harvesting",
  needs: ["vitality", "rejuvenation", "intelligence"],
  after: ["rejuvenation"],
  causes: ["harvest"],
  events: {
    harvest: ({ resource, energy, stored }, agent) =>
      stored
        ? `${agent} takes a unit from resource ${String(resource)} to carry`
        : `${agent} eats from resource ${String(resource)} and gains ${String(energy)} energy`,
    depletion: ({ resource, x, y }) => `resource ${String(resource)} at (${x}, ${y}) is eaten bare`,
  },
  run(forage, populations, tick) {
    const demand = demandOf(forage);
    const queues = populations.map((eaters) => lineUp(forage, eaters, demand, tick));
    populations.forEach((eaters, i) => serve(forage, eaters, queues[i], demand, tick));
    for (const eaters of populations) dropDepletedTargets(forage, eaters);
  },
});

function lineUp(forage: Forage, eaters: Eaters, demand: Int32Array, tick: Tick): number[] {
  const { agents, config, globals } = forage;
  const { alive, target, nextHarvestTick } = agents;
  const { amount } = forage.resources;
  const { number: now, random } = tick;
  const chance = config.climate?.weather[globals.weather ?? ""]?.harvestChance ?? 1;
  const queue: number[] = [];
  for (let row = eaters.first; row < eaters.end; row++) {
    const food = target[row];
    if (food === NONE || now < nextHarvestTick[row] || amount[food] === 0) continue;
    if (!canReach(forage, row, food) || !alive[row]) continue;
    if (!wantsToEat(agents, eaters, row) && !wantsToCarry(forage, eaters, row)) continue;
    if (chance < 1 && random() >= chance) continue;
    queue.push(row);
    demand[food]++;
  }
  return queue;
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

function serve(
  forage: Forage,
  eaters: Eaters,
  queue: number[],
  demand: Int32Array,
  tick: Tick,
): void {
  const { target } = forage.agents;
  const { amount } = forage.resources;
  let gained = 0;
  for (const row of queue) {
    const food = target[row];
    // Serving each with the chance of units left over agents left makes every choice equally likely.
    const rivals = demand[food]--;
    if (amount[food] === 0 || (amount[food] < rivals && tick.random() * rivals >= amount[food]))
      continue;
    gained += take(forage, eaters, row, tick);
  }
  tick.ledger.post(eaters.account, "harvest", gained);
}

/** Gives the energy that the agent gained at once. */
function take(forage: Forage, eaters: Eaters, row: number, { number, log }: Tick): number {
  const { agents, resources } = forage;
  const food = agents.target[row];
  const { energyValue, cooldownTicks, digestTicks } = forage.foods[resources.blueprint[food]];
  const stored = wantsToCarry(forage, eaters, row);
  if (stored) carry(forage, row, resources.blueprint[food]);
  const energy = stored ? 0 : eat(agents, eaters, row, energyValue, digestTicks);
  agents.nextHarvestTick[row] = number + cooldownTicks;
  resources.amount[food]--;
  eaters.tally.harvests++;
  if (!log.wanted) return energy;

  const { substep } = log;
  const [agent, resource] = [agents.id[row], resources.id[food]];
  const [x, y] = [agents.x[row], agents.y[row]];
  const harvest = { type: "harvest" as const, substep, agent, resource, x, y, energy };
  log.add(stored ? { ...harvest, stored } : harvest, eaters.tribe);
  if (resources.amount[food] > 0) return energy;
  const [foodX, foodY] = [resources.x[food], resources.y[food]];
  log.add({ type: "depletion", substep, agent, resource, x: foodX, y: foodY }, eaters.tribe);
  return energy;
}

function carry(
  { agents: { inventory = [] }, foods, config }: Forage,
  row: number,
  kind: number,
): void {
  const { energyValue: energy, cooldownTicks, digestTicks = 0, spoilTicks = 0 } = foods[kind];
  const food = Object.keys(config.blueprints)[kind];
  const unit = { food, energy, ticksLeft: spoilTicks, cooldownTicks, digestTicks };
  inventory[row] = [...inventory[row], unit];
}

function dropDepletedTargets({ agents, resources }: Forage, { first, end }: Eaters): void {
  const { alive, target } = agents;
  const { amount } = resources;
  for (let row = first; row < end; row++) {
    const food = target[row];
    if (food !== NONE && amount[food] === 0 && alive[row]) target[row] = NONE;
  }
}
