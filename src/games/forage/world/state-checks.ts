// The checks of a state that need the config, which the state's schema cannot see.
import type { Path } from "../../../core/data.ts";
import { SchemaError, type Problem } from "../../../core/schema/problems.ts";
import type { ForageBlueprint } from "../components/index.ts";
import type { ForageConfig } from "../config.ts";
import { resourceComponent } from "../config/blueprint-checks.ts";
import type { Components } from "../config/extension.ts";
import { noSuchBlueprint } from "../config/lineage.ts";
import { describeWalls, isInside } from "../config/populations.ts";
import { highest, lowest, traitsOf } from "../config/ranges.ts";
import { cellProblems } from "../config/review.ts";
import type { ForageState } from "../state.ts";
import { CellGrid } from "./cells.ts";

type Refuse = (path: Path, reason: string) => void;

export function requireFit(state: ForageState, config: ForageConfig, components: Components): void {
  const tooLarge = cellProblems(config, state.tribes.length);
  if (tooLarge.length > 0) throw new SchemaError("forage config", tooLarge);
  const problems: Problem[] = [];
  const refuse: Refuse = (path, reason) => problems.push({ path, reason });
  checkEntities(state, config, components, refuse);
  if (problems.length === 0) checkAgents(state, config, refuse);
  checkTribes(state, config, refuse);
  if (problems.length > 0) throw new SchemaError("forage state", problems);
}

function checkEntities(
  state: ForageState,
  { blueprints, world }: ForageConfig,
  components: Components,
  refuse: Refuse,
): void {
  const ids = new Set<number>();
  const isSite = (blueprint: ForageBlueprint): unknown =>
    !blueprint.harvestable && resourceComponent(blueprint, components);
  const lists = [
    ["agents", ({ vitality }: ForageBlueprint) => vitality, "has no vitality"],
    ["resources", ({ harvestable }: ForageBlueprint) => harvestable, "has no harvestable"],
    ["sites", isSite, "is no site"],
  ] as const;
  for (const [list, belongs, otherwise] of lists) {
    state[list]?.forEach(({ id, blueprint, x, y }, i) => {
      if (ids.has(id)) refuse([list, i, "id"], `is ${id}, which another entity has.`);
      ids.add(id);
      if (!Object.hasOwn(blueprints, blueprint)) {
        refuse([list, i, "blueprint"], noSuchBlueprint(blueprint, Object.keys(blueprints)));
      } else if (!belongs(blueprints[blueprint])) {
        refuse([list, i, "blueprint"], `is "${blueprint}", which ${otherwise}.`);
      }
      if (!isInside(world, x, y)) {
        refuse([list, i], `is at (${x}, ${y}), outside ${describeWalls(world)}.`);
      }
    });
  }
}

function checkAgents({ agents }: ForageState, config: ForageConfig, refuse: Refuse): void {
  const { blueprints, world } = config;
  agents.forEach(({ blueprint: name, destinationX = 0, destinationY = 0, traits }, i) => {
    if (!isInside(world, destinationX, destinationY))
      refuse(["agents", i], `has a destination outside ${describeWalls(world)}.`);
    for (const key in traits) {
      const path = ["agents", i, "traits", key];
      const [low, high] = [lowest(blueprints[name], key), highest(blueprints[name], key)];
      if (!Object.hasOwn(traitsOf(blueprints[name]), key))
        refuse(path, `is not heritable in ${name}.`);
      else if (traits[key] < low || traits[key] > high)
        refuse(path, `must be from ${low} to ${high}, not ${traits[key]}.`);
    }
  });
}

function checkTribes(
  { agents, tribes, cells }: ForageState,
  config: ForageConfig,
  refuse: Refuse,
): void {
  const players = tribes.length;
  const allowed = players === 0 ? "null, as there are no tribes" : `from 0 to ${players - 1}`;
  agents.forEach(({ tribe }, i) => {
    const fits = tribe === null ? players === 0 : tribe < players;
    if (!fits) refuse(["agents", i, "tribe"], `must be ${allowed}, not ${tribe ?? "null"}.`);
  });
  const { count } = new CellGrid(config);
  if (cells.length !== 0 && cells.length !== count) {
    refuse(["cells"], `must have ${count} items, or none, not ${cells.length}.`);
  }
  const stray = cells.findIndex((owner) => owner >= players);
  if (stray >= 0) refuse(["cells", stray], `is ${cells[stray]}, and there is no such tribe.`);
}
