// Picks what one scenario uses of an engine, and ties its processors to a world.
import type { Random } from "../../../core/determinism/random.ts";
import type { ForageConfig } from "../config.ts";
import { periodsOf } from "../config/changes.ts";
import { traitsOf } from "../config/ranges.ts";
import type { Layout } from "../ecs/table.ts";
import { extrasIn } from "../state.ts";
import { hasAll, traitColumn, type Forage, type Plan, type Population } from "../world/live.ts";
import { causesOf, globalsOf, layoutsOf, tableOf, type Engine } from "./engine.ts";
import { needsOf, type AnyProcessor } from "./processor.ts";

export interface ScenarioPlan extends Plan {
  /** In the order of a tick. */
  readonly processors: readonly AnyProcessor[];
}

export function planOf(engine: Engine, scenario: ForageConfig): ScenarioPlan {
  const blueprints = Object.values(scenario.blueprints);
  const isMet = (needs: string[]): boolean =>
    blueprints.some((blueprint) => hasAll({ blueprint }, needs));
  const components = [...engine.components.values()].filter(({ name }) => isMet([name]));
  const processors = engine.processors.filter(
    (processor) =>
      isMet(needsOf(processor)) &&
      periodsOf(scenario).some(({ config }) => processor.when?.(config) ?? true),
  );
  const { agents, resources } = layoutsOf(components, processors);
  const traits = [...new Set(blueprints.flatMap((blueprint) => Object.keys(traitsOf(blueprint))))];
  const inherited = traits.map((key) => {
    return { name: traitColumn(key), spec: { type: Float64Array }, needs: ["heredity"] };
  });
  const counted = countedBy(processors);
  return {
    components: engine.components,
    processors,
    layouts: { agents: [...eachOnce(agents), ...inherited], resources: eachOnce(resources) },
    extras: { agents: extrasIn(agents), resources: extrasIn(resources) },
    traits,
    globals: globalsOf(processors),
    causes: causesOf(processors),
    tallies: [...new Set([...engine.parts.flatMap(({ tallies = [] }) => tallies), ...counted])],
    counted,
    hasBirths: processors.some(({ spawns }) => spawns),
  };
}

function eachOnce(layout: Layout): Layout {
  return layout.filter(({ name }, i) => layout.findIndex((other) => other.name === name) === i);
}

function countedBy(processors: readonly AnyProcessor[]): string[] {
  return processors.flatMap(({ deaths = [], tallies = [], spawns }) => [
    ...(spawns ? ["births"] : []),
    ...deaths.map((cause) => `deaths.${cause}`),
    ...tallies,
  ]);
}

/** Lets each processor prepare a world that has just been laid out. */
export function setUp(forage: Forage, random: Random): Forage {
  for (const processor of (forage.plan as ScenarioPlan).processors)
    processor.setUp?.(forage, populationsFor(processor, forage), random);
  return forage;
}

/** The populations that a processor acts on. They grow and shrink, but are always the same ones. */
export function populationsFor(processor: AnyProcessor, forage: Forage): Population[] {
  const needs = needsOf(processor);
  const table = tableOf(forage.plan.components.get(needs[0]));
  const all = table === "agents" ? forage.agentPopulations : forage.resourcePopulations;
  return all.filter((population) => hasAll(population, needs));
}
