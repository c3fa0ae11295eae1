import { RUNNING } from "../../components/motion.ts";
import { NONE } from "../../ecs/column.ts";
import { defineProcessor, type ForageWith } from "../../engine/processor.ts";
import type { Population } from "../../world/live.ts";
import { advance } from "../../world/steps.ts";
import { hasInReach } from "../food/hunting.ts";
import { shuffled } from "../luck.ts";

type World = ForageWith<"hunting">;
type Hunters = Population<"vitality" | "motion" | "hunting">;

/** Hunters move last, toward their prey's new place. Otherwise prey that flees is never caught. */
export const pursuit = defineProcessor({
  name: "pursuit",
  needs: ["vitality", "motion", "hunting"],
  after: ["movement"],
  before: ["territory"],
  rule:
    "Hunters move last, and run at their prey's new place whatever the cost. They rest while the prey " +
    "stays within reach.",
  run(forage, populations, { number: now, random }) {
    const { prey } = forage.agents;
    const waiting = chasers(forage, populations, now);
    // A prey that is itself in pursuit moves first. Where hunters chase each other, the seed picks one.
    for (const start of shuffled([...waiting.keys()], random)) {
      const chain: [number, Hunters][] = [];
      for (let row = start, hunters; (hunters = waiting.get(row)); row = prey[row]) {
        waiting.delete(row);
        chain.push([row, hunters]);
      }
      for (const [row, hunters] of chain.reverse()) chase(forage, hunters, row);
    }
  },
});

function chasers(
  { agents }: World,
  populations: readonly Hunters[],
  now: number,
): Map<number, Hunters> {
  const { alive, nextHarvestTick, prey } = agents;
  const found = new Map<number, Hunters>();
  for (const hunters of populations) {
    for (let row = hunters.first; row < hunters.end; row++) {
      if (prey[row] === NONE || !alive[row]) continue;
      if (!alive[prey[row]]) prey[row] = NONE;
      else if (now >= nextHarvestTick[row]) found.set(row, hunters);
    }
  }
  return found;
}

function chase({ agents, config }: World, hunters: Hunters, row: number): void {
  if (hasInReach(agents, hunters, row)) return;
  agents.motion[row] = RUNNING;
  agents.destinationX[row] = agents.x[agents.prey[row]];
  agents.destinationY[row] = agents.y[agents.prey[row]];
  advance(agents, row, hunters.settings.motion.runSpeed.at(row), config.world);
}
