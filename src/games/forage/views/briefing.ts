import { plural } from "../../../core/wording.ts";
import type { ForageConfig } from "../config.ts";
import { sizeOf, type ForagePopulation } from "../config/populations.ts";
import type { Engine } from "../engine/engine.ts";
import { planOf } from "../engine/plan.ts";
import { CellGrid } from "../world/cells.ts";
import type { DescribeBlueprint } from "./blueprints.ts";
import { workedExamples, type RehearseForage } from "./examples.ts";

const MOST_POINTS_LISTED = 100;

const SEATING = {
  fixed: `Tribe 0 stands as
listed, tribe 1 is its half turn about the centre, and tribes 2 and 3 are its mirror images. With two
players, randomly placed resources come in half-turned pairs.`,
  dealt: `The tribes are half turns
or mirror images of each other, dealt by lot, and randomly placed resources lie alike for all.`,
};

export function briefing(
  engine: Engine,
  config: ForageConfig,
  rehearse: RehearseForage,
  describeBlueprint: DescribeBlueprint,
): string {
  const { world, match } = config;
  const { columns, rows } = new CellGrid(config);
  return `
# Forage

One to four tribes hold ground in a walled world, where x runs from 0 to ${world.width} and y from 0 to ${world.height}.
Agents burn energy by living, and regain it by resting or by eating from resources, which all tribes
share. Everyone sees everything and gives orders at once; then ${plural(match.ticksPerTurn, "tick")} pass. The match lasts
${plural(match.maxTurns, "turn")}. The highest score wins, and a shared highest is a draw.

## Score

The world is divided into ${columns} by ${rows} cells of side ${match.cellSize}. An agent that moved in a tick marks the cell
where it ends. A cell marked by exactly one tribe in that tick becomes that tribe's, and one marked by
several becomes nobody's. In every tick a tribe, even a dead one, scores a point for each cell that
it holds. After the last turn each living agent adds ${plural(match.survivorPoints, "point")}. So ground costs energy, and
a tribe that only rests lives but loses.

## The start

${bullets(config.populations.map(describePopulation))}

Each tribe has its own copy of the agents, which start idling in normal mode. ${SEATING[match.seating ?? "fixed"]} Resources never move.

## Blueprints

A blueprint has only the components shown, and a rule skips whatever lacks one that it needs.

${Object.keys(config.blueprints)
  .map((name) => describeBlueprint(name, config, engine))
  .join("\n\n")}

## A tick

1. Metabolism. Energy falls by the rate of the agent's motion state. At 0 the agent dies for good.
2. Rejuvenation. A resting agent gains restorePerTick, up to maxEnergy.
3. Harvesting. An agent below maxEnergy takes one unit from its target, if that has any, is within
   harvestRadius, and cooldownTicks have passed since the agent last ate. It gains energyValue, up to
   maxEnergy. An empty target is cleared. When there is too little for all, luck decides who eats.
4. Regrowth. A resource below maxAmount gains one unit every regrowTicks.
5. Decision. The agent's order, or else its autopilot, sets its motion state.
6. Movement. A walking or running agent goes straight toward its destination, and idles on arrival.

## The autopilot

Energy below lowEnergy starts survival mode. Energy above safeEnergy ends it: the target is cleared
and the agent idles.

In survival mode an agent with no target takes the nearest resource within senseRadius that has any
units, and rests if there is none. Within harvestRadius it rests and eats. From further off the trip
costs ceil((distance − harvestRadius) / walkSpeed) × walking energy. With trips "worthwhile" it walks
only if that leaves it reserveEnergy and is less than the resource's amount × energyValue, and
otherwise rests. With trips "always" it walks regardless, and may starve.

In normal mode an agent with wandering thinks every 1 to maxWaitTicks ticks. Idling, it may set off
for a random point. Moving, it may stop, or switch between walking and running. It never rests.

Your policy replaces lowEnergy, safeEnergy or trips for your whole tribe, until you change it. It is
dropped unless it keeps lowEnergy < safeEnergy < maxEnergy for each of your species.

## Orders to single agents

An order replaces the autopilot in the Decision step of each of this turn's ticks, and can starve
the agent. Meanwhile its mode is frozen.

- rest, walk and run clear the target. An agent that arrives idles for the remainder of the turn.
- harvest walks to the target whatever the cost, then rests there and eats. Once the target is empty
  the agent only rests.
- When the autopilot resumes, a resting agent in normal mode idles.
${moreRules(engine, config)}
## Worked examples

${bullets(workedExamples(config, rehearse))}
`;
}

/** What the parts that this scenario uses have to say. */
function moreRules(engine: Engine, config: ForageConfig): string {
  const lines = [
    ...planOf(engine, config).processors.flatMap(({ rule }) => rule ?? []),
    ...engine.parts.flatMap((part) => part.briefing?.(config) ?? []),
  ];
  return lines.length === 0 ? "" : `\n## More rules\n\n${bullets(lines)}\n`;
}

function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join("\n");
}

function describePopulation(population: ForagePopulation): string {
  const { blueprint, region, at, patches } = population;
  const entities = `${sizeOf(population)} × ${blueprint}`;
  if (at) {
    const points = at.slice(0, MOST_POINTS_LISTED).map(([x, y]) => `(${x}, ${y})`);
    return `${entities}, at ${points.join(", ")}${at.length > points.length ? " and so on" : ""}`;
  }
  const area = region
    ? `the ${region.width} by ${region.height} region from (${region.x}, ${region.y})`
    : "the world";
  const discs =
    patches && `${plural(patches.count, "patch", "patches")} of radius ${patches.radius} in `;
  return `${entities}, spread at random over ${discs ?? ""}${area}`;
}
