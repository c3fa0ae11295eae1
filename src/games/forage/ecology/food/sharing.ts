import { NONE } from "../../ecs/column.ts";
import { runOf } from "../../ecs/table.ts";
import { defineProcessor, type Tick } from "../../engine/processor.ts";
import { gain } from "../../world/energy.ts";
import type { Rank } from "../../world/grid.ts";
import type { Agents, Population } from "../../world/live.ts";
import { byLot } from "../../world/nearby.ts";

type Sharers = Population<"vitality" | "sharing">;

interface Gift {
  giver: number;
  taker: number;
  energy: number;
  account: number;
}

/** Every gift is chosen before any is made, so that order favours nobody. */
export const sharing = defineProcessor({
  name: "sharing",
  needs: ["vitality", "sharing"],
  after: ["cooking"],
  before: ["regrowth"],
  causes: ["sharing"],
  rule:
    "An agent above keepEnergy gives up to perTick of its excess to the nearest living agent of its " +
    "species and tribe within radius that is in survival mode and has less than keepEnergy.",
  run({ agents }, populations, tick) {
    const lot = byLot(tick.random);
    const gifts = populations.flatMap((sharers) => giftsOf(agents, sharers, lot, tick));
    for (const { giver, energy } of gifts) agents.energy[giver] -= energy;
    for (const { taker, energy, account } of gifts) {
      const takers = runOf(populations, taker);
      const gained = takers ? gain(agents, takers, taker, energy) : 0;
      tick.ledger.post(account, "sharing", gained - energy);
    }
  },
});

function giftsOf(agents: Agents, sharers: Sharers, lot: Rank, { nearby }: Tick): Gift[] {
  const { alive, energy, mode, x, y } = agents;
  const { name, tribe, account, first, end } = sharers;
  const { radius, keepEnergy, perTick } = sharers.settings.sharing;
  const isKin = (other: Population): boolean => other.name === name && other.tribe === tribe;
  const hungry = nearby.among("agents", `${tribe} ${name}`, isKin, mode);
  const ifNeedy: Rank = (row, giver) =>
    alive[row] && energy[row] < keepEnergy.at(giver) ? lot(row, giver) : -1;
  const gifts: Gift[] = [];
  for (let giver = first; giver < end; giver++) {
    const spare = Math.min(energy[giver] - keepEnergy.at(giver), perTick.at(giver));
    if (spare <= 0 || !alive[giver]) continue;
    const taker = hungry.nearestRanked(x[giver], y[giver], radius.at(giver), ifNeedy, giver);
    if (taker !== NONE) gifts.push({ giver, taker, energy: spare, account });
  }
  return gifts;
}
