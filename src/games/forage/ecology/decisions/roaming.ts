import { WALKING } from "../../components/motion.ts";
import { wandering } from "../../components/wandering.ts";
import { PerAgent } from "../../ecs/per-agent.ts";
import { defineProcessor } from "../../engine/processor.ts";
import { stroll } from "../../world/steps.ts";

const DEFAULT_RADIUS = new PerAgent(wandering.settings.radius.def.defaultValue);

export const roaming = defineProcessor({
  name: "roaming",
  needs: ["vitality", "intelligence", "motion"],
  after: ["sheltering"],
  when: ({ blueprints }) =>
    Object.values(blueprints).some(({ intelligence }) => intelligence?.whenNoFood === "roam"),
  columns: { roaming: { type: Uint8Array, holds: "flag", whileAlive: true } },
  rule:
    'With whenNoFood "roam", a hungry agent with nothing worth the trip walks without a pause to ' +
    "random points within wandering.radius.",
  run(forage, populations, { random }) {
    const { motion, roaming: roams, undecided, x, y, destinationX, destinationY } = forage.agents;
    for (const { blueprint, settings, first, end } of populations) {
      const mayRoam = blueprint.intelligence.whenNoFood === "roam";
      const radius = settings.wandering?.radius ?? DEFAULT_RADIUS;
      for (let row = first; row < end; row++) {
        const wasRoaming = roams[row];
        roams[row] = mayRoam ? undecided[row] : 0;
        if (!roams[row]) continue;
        const hasArrived = x[row] === destinationX[row] && y[row] === destinationY[row];
        if (hasArrived || !wasRoaming) stroll(forage, row, radius.at(row), random);
        motion[row] = WALKING;
        undecided[row] = 0;
      }
    }
  },
});
