import { RESTING } from "../../components/motion.ts";
import { NONE } from "../../ecs/column.ts";
import { defineProcessor, type ForageWith, type Tick } from "../../engine/processor.ts";
import type { Rank } from "../../world/grid.ts";
import type { Population } from "../../world/live.ts";
import { byLot } from "../../world/nearby.ts";
import { squaredDistance } from "../../world/trips.ts";

/** A hungry hunter chooses its prey. It is `pursuit` that runs at it, once the prey has moved. */
export const stalking = defineProcessor({
  name: "stalking",
  needs: ["vitality", "intelligence", "hunting"],
  after: ["hoarding"],
  before: ["decision"],
  rule:
    "A hungry hunter takes the nearest of all that it eats anew in every tick, and rests during its " +
    "cooldown.",
  run(forage, populations, tick) {
    const lot = byLot(tick.random);
    for (const hunters of populations) choose(forage, hunters, lot, tick);
  },
});

function choose(
  { agents, resources }: ForageWith<"hunting">,
  hunters: Population<"intelligence">,
  lot: Rank,
  { nearby, number: now, random }: Tick,
): void {
  const { alive, commanded, motion, nextHarvestTick, prey, target, undecided, x, y } = agents;
  const { eats, senseRadius } = hunters.settings.intelligence;
  const isPrey = ({ name }: Population): boolean => eats?.includes(name) ?? false;
  const living = nearby.among("agents", JSON.stringify(eats), isPrey, alive);
  const stocked = nearby.foodsOf(hunters);

  function prefersPrey(row: number): boolean {
    if (target[row] === NONE) return true;
    const toPrey = squaredDistance(agents, row, agents, prey[row]);
    const toFood = squaredDistance(agents, row, resources, target[row]);
    return toPrey === toFood ? random() < 0.5 : toPrey < toFood;
  }

  for (let row = hunters.first; row < hunters.end; row++) {
    if (!commanded[row]) prey[row] = NONE;
    if (!undecided[row]) continue;
    prey[row] = living.nearestRanked(x[row], y[row], senseRadius.at(row), lot, row);
    target[row] = stocked.nearest(x[row], y[row], senseRadius.at(row));
    if (prey[row] !== NONE && prefersPrey(row)) target[row] = NONE;
    else prey[row] = NONE;
    if (prey[row] === NONE && now >= nextHarvestTick[row]) continue;
    motion[row] = RESTING;
    undecided[row] = 0;
  }
}
