// What can be said of a full config only once the number of players is known, or only as a warning.
import type { Review } from "../../../core/contract.ts";
import type { Problem } from "../../../core/schema/problems.ts";
import { quote } from "../../../core/wording.ts";
import { MATCH_KEYS, type ForageConfig } from "../config.ts";
import { MAX_ENTITIES, MAX_TERRITORY_CELLS } from "./limits.ts";
import { CellGrid } from "../world/cells.ts";
import { resourceComponent } from "./blueprint-checks.ts";
import type { Components, ScenarioExtension } from "./extension.ts";
import { sizeOf } from "./populations.ts";

export function review(
  { components, extensions }: { components: Components; extensions: readonly ScenarioExtension[] },
  config: ForageConfig,
  players: number,
): Review {
  return {
    errors: [...crowding(config, players), ...cellProblems(config, players)],
    warnings: [
      ...inertPopulations(config, components),
      ...inertComponents(config, components),
      ...extensions.flatMap((extension) => extension.warnings?.(config) ?? []),
    ],
  };
}

export function crowding({ populations, blueprints }: ForageConfig, players: number): Problem[] {
  const entities = populations.reduce((sum, population) => {
    const copies = blueprints[population.blueprint].vitality ? Math.max(players, 1) : 1;
    return sum + copies * sizeOf(population);
  }, 0);
  if (entities <= MAX_ENTITIES) return [];
  const reason =
    `add up, with a copy of the agents for each tribe, to ${entities} entities. ` +
    `The limit is ${MAX_ENTITIES}.`;
  return [{ path: ["populations"], reason }];
}

export function cellProblems(config: ForageConfig, players: number): Problem[] {
  const { count } = new CellGrid(config);
  if (players === 0 || count <= MAX_TERRITORY_CELLS) return [];
  const fault = `${count} cells of territory. The limit is ${MAX_TERRITORY_CELLS}, so raise match.cellSize or make the world smaller.`;
  // The line to show is one that the user wrote.
  return config.match.cellSize === MATCH_KEYS.cellSize.parse(undefined)
    ? [{ path: ["world"], reason: `is divided by match.cellSize into ${fault}` }]
    : [{ path: ["match", "cellSize"], reason: `divides the world into ${fault}` }];
}

function inertPopulations(config: ForageConfig, components: Components): Problem[] {
  return config.populations.flatMap(({ blueprint: name }, index) => {
    const blueprint = config.blueprints[name];
    if (blueprint.vitality || resourceComponent(blueprint, components)) return [];
    const reason =
      `is ${quote(name)}, which is neither an agent nor a food, so it will do nothing. ` +
      'Give it "extends: human" or "extends: bush", or vitality or harvestable of its own.';
    return { path: ["populations", index, "blueprint"], reason };
  });
}

function inertComponents(config: ForageConfig, components: Components): Problem[] {
  const present = new Set(config.populations.map(({ blueprint }) => blueprint));
  return [...present].flatMap((name) => {
    const blueprint = config.blueprints[name];
    const fixed = resourceComponent(blueprint, components);
    if (fixed === undefined) return [];
    const reason = `is for agents, so it does nothing here: with ${fixed}, ${name} is a resource.`;
    return Object.keys(blueprint)
      .filter((key) => components.has(key) && components.get(key)?.of !== "resources")
      .map((key) => ({ path: ["blueprints", name, key], reason }));
  });
}
