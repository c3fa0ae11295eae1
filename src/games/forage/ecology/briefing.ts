import type { ForageConfig } from "../config.ts";

/** The keys that ecology adds outside the blueprints, as a briefing gives them. */
export function describeScenario({
  world,
  climate,
  recipes = {},
  changes = [],
}: ForageConfig): string[] {
  const { temperature = {}, growsAboveDegrees, weather = {} } = climate ?? {};
  return [
    `The world has ${listed({ bodyTicks: world.bodyTicks, maxAgents: world.maxAgents })}.`,
    `The climate has ${listed({ ...temperature, growsAboveDegrees })}.`,
    ...Object.entries(weather).map(([name, kind]) => `The weather ${name} has ${listed(kind)}.`),
    ...Object.entries(recipes).map(([name, recipe]) => `The recipe ${name} has ${listed(recipe)}.`),
    ...changes.map(({ tick, set }) => `From tick ${tick} on: ${listed(set)}.`),
  ];
}

function listed(values: object): string {
  return Object.entries(values)
    .map(([key, value]) => `${key} ${JSON.stringify(value)}`)
    .join(", ");
}
