import { RESTING } from "../components/motion.ts";
import { NONE, orFirst } from "../ecs/column.ts";
import { BLOCK_ROWS, hotLoop } from "../ecs/hot-loop.ts";
import { defineKernel, spread } from "../engine/kernel.ts";
import { defineProcessor, type AnyProcessor } from "../engine/processor.ts";
import type { PointGrid } from "../world/grid.ts";
import type { Population, SharedForage } from "../world/live.ts";
import { isWalkingTo, walkTo } from "../world/steps.ts";
import { canReach, Trips } from "../world/trips.ts";

type Thinkers = Population<"vitality" | "intelligence">;

/** A hungry agent keeps a stocked target, even one that it cannot afford to walk to. */
export const keepsTarget = decision(false);

export const looksAgain: AnyProcessor = {
  ...decision(true),
  rule:
    "A hungry agent that is out of its target's reach, and not walking to it, takes the nearest " +
    "stocked food anew in every tick.",
};

/** A hungry agent eats, or walks to food. One that can do neither rests, and stays `undecided`. */
function decision(reconsiders: boolean): AnyProcessor {
  return defineProcessor({
    name: "decision",
    needs: ["vitality", "intelligence"],
    after: ["appetite"],
    run(forage, populations, { nearby }) {
      for (const thinkers of populations) {
        const { blueprint, first, end } = thinkers;
        if (!forage.agents.undecided.subarray(first, end).includes(1)) continue;
        const demand = { searches: end - first, radius: blueprint.intelligence.senseRadius };
        spread(seekFood, forage, thinkers, nearby.foodsOf(thinkers, demand), reconsiders);
      }
    },
  });
}

// No CPU can guess which case an agent is in, so rows are sorted into these lists without a branch.
/** Those who have a target. */
const holders = new Int32Array(BLOCK_ROWS);
/** Those who look for one. */
const seekers = new Int32Array(BLOCK_ROWS);
/** Those who have found one that may be near enough. */
const hopefuls = new Int32Array(BLOCK_ROWS);
const counts = { holders: 0, seekers: 0 };

export const seekFood = defineKernel(
  "seekFood",
  (forage, thinkers: Thinkers, stocked: PointGrid, reconsiders: boolean) => {
    const { agents } = forage;
    const { senseRadius } = thinkers.settings.intelligence;
    const trips = new Trips(forage, thinkers);
    listUndecided(forage, thinkers);
    restAtFood(forage);
    keepTargets(forage, trips, reconsiders);
    const rows = seekers.subarray(0, counts.seekers);
    stocked.nearestToEach({ rows, places: agents, radii: senseRadius, found: agents.target });
    weighFinds(forage, trips);
  },
);

const listUndecided = hotLoop((forage: SharedForage) => ({ first, end }: Thinkers) => {
  const { target, undecided } = forage.agents;
  let holding = 0;
  let seeking = 0;
  for (let row = first; row < end; row++) {
    const lacksTarget = +(target[row] === NONE);
    const isUndecided = undecided[row];
    holders[holding] = seekers[seeking] = row;
    holding += isUndecided & ~lacksTarget;
    seeking += isUndecided & lacksTarget;
  }
  counts.holders = holding;
  counts.seekers = seeking;
});

/** Those in reach of a stocked target stay to eat, and leave the list. */
const restAtFood = hotLoop((forage: SharedForage) => () => {
  const { motion, target, undecided } = forage.agents;
  const { amount } = forage.resources;
  let holding = 0;
  for (let i = 0; i < counts.holders; i++) {
    const row = holders[i];
    const eats = +(amount[target[row]] > 0) & +canReach(forage, row, target[row]);
    motion[row] += eats * (RESTING - motion[row]);
    undecided[row] = 1 - eats;
    holders[holding] = row;
    holding += 1 - eats;
  }
  counts.holders = holding;
});

/** One that keeps its target weighs the trip anew. The others join the seekers. */
const keepTargets = hotLoop((forage: SharedForage) => (trips: Trips, reconsiders: boolean) => {
  const { motion, target } = forage.agents;
  const { amount } = forage.resources;
  for (let i = 0; i < counts.holders; i++) {
    const row = holders[i];
    const food = target[row];
    if (amount[food] > 0 && (!reconsiders || isWalkingTo(forage, row, food))) {
      motion[row] = RESTING;
      setOff(forage, trips, row, food);
    } else {
      seekers[counts.seekers++] = row;
    }
  }
});

/** One that has found food stays to eat it, or weighs the trip there. */
const weighFinds = hotLoop((forage: SharedForage) => (trips: Trips) => {
  const { motion, target, undecided, x, y } = forage.agents;
  const { amount, x: foodX, y: foodY } = forage.resources;
  const { harvestRadius, energyValue } = forage.bestFood;
  const mostGapPerUnit = energyValue * trips.mostGapPerEnergy;
  let hoping = 0;
  for (let i = 0; i < counts.seekers; i++) {
    const row = seekers[i];
    const food = orFirst(target[row]);
    const dx = foodX[food] - x[row];
    const dy = foodY[food] - y[row];
    // Most are too far from their food to need their trip worked out.
    const draw = harvestRadius + amount[food] * mostGapPerUnit;
    hopefuls[hoping] = row;
    hoping += +(target[row] !== NONE) & ~+(dx * dx + dy * dy > draw * draw);
    motion[row] = RESTING;
  }
  for (let i = 0; i < hoping; i++) {
    const row = hopefuls[i];
    if (canReach(forage, row, target[row])) undecided[row] = 0;
    else setOff(forage, trips, row, target[row]);
  }
});

function setOff(forage: SharedForage, trips: Trips, row: number, food: number): void {
  if (!trips.isWorth(row, food, trips.costToFood(row, food))) return;
  walkTo(forage, row, food);
  forage.agents.undecided[row] = 0;
}
