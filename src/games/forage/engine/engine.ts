// Puts parts together, and refuses those that do not fit.
import { InputError } from "../../../core/errors.ts";
import { suggest } from "../../../core/wording.ts";
import type { Components, ScenarioExtension } from "../config/extension.ts";
import type { Component, SettingSpecs, TableName } from "../ecs/component.ts";
import { inDeclaredOrder } from "../ecs/order.ts";
import { COMMON_COLUMNS, type ColumnPlan, type Layout } from "../ecs/table.ts";
import { COMMON_EVENTS, type Describe } from "../events.ts";
import { STATE_KEYS } from "../state.ts";
import type { Part } from "./part.ts";
import { needsOf, type AnyProcessor } from "./processor.ts";

/** All that some rules have. One scenario uses a part of it. */
export interface Engine {
  readonly parts: readonly Part[];
  readonly components: Components;
  /** In the order of a tick. */
  readonly processors: readonly AnyProcessor[];
  readonly extensions: readonly ScenarioExtension[];
  readonly events: ReadonlyMap<string, Describe>;
}

const RESERVED_COLUMNS = ["tribe", "traits"];

export function assemble(parts: readonly Part[]): Engine {
  const components = byName(
    "components",
    parts.flatMap((part) => part.components ?? []).map((c) => [c.name, withAdded(c, parts)]),
  );
  const processors = inDeclaredOrder(parts.flatMap((part) => part.processors ?? []));
  for (const processor of processors) requireNeeds(processor, components);
  const described = [COMMON_EVENTS, ...processors.map(({ events = {} }) => events)];
  return {
    parts,
    components,
    processors,
    extensions: parts.flatMap((part) => part.scenario ?? []),
    events: byName(
      "types of event",
      described.flatMap((events) => Object.entries(events)),
    ),
  };
}

function withAdded(component: Component, parts: readonly Part[]): Component {
  const added = parts.flatMap((part) => Object.entries(part.addedSettings?.[component.name] ?? {}));
  return { ...component, settings: { ...component.settings, ...Object.fromEntries(added) } };
}

function byName<Item>(kind: string, entries: [string, Item][]): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const [name, item] of entries) {
    if (items.has(name)) throw new InputError(`Two ${kind} are called "${name}". Rename yours.`);
    items.set(name, item);
  }
  return items;
}

function requireNeeds(processor: AnyProcessor, components: Components): void {
  const needs = needsOf(processor);
  const unknown = needs.find((need) => !components.has(need));
  if (unknown !== undefined) {
    throw new InputError(
      `The processor "${processor.name}" needs "${unknown}", which is no component. ` +
        suggest(unknown, [...components.keys()]),
    );
  }
  if (new Set(needs.map((need) => tableOf(components.get(need)))).size > 1) {
    throw new InputError(
      `The processor "${processor.name}" needs components of both agents and resources, ` +
        "which no blueprint can have.",
    );
  }
}

export function tableOf(component?: Component): TableName {
  return component?.of ?? "agents";
}

export function layoutsOf(
  components: readonly Component[],
  processors: readonly AnyProcessor[],
): Record<TableName, Layout> {
  const common = Object.entries(COMMON_COLUMNS).map(([name, spec]) => ({ name, spec, needs: [] }));
  const ofTable = (table: TableName): ColumnPlan[] =>
    components.filter((component) => tableOf(component) === table).flatMap(columnsOf);
  const ofProcessors = processors.flatMap((processor) =>
    Object.entries(processor.columns ?? {}).map(([name, spec]) => {
      return { name, spec, needs: needsOf(processor) };
    }),
  );
  const layouts = {
    agents: [...common, ...ofTable("agents"), ...ofProcessors],
    resources: [...common, ...ofTable("resources")],
  };
  requireOwnNames([...layouts.agents, ...layouts.resources]);
  return layouts;
}

function columnsOf({ name: component, columns = {}, startsFrom = {} }: Component): ColumnPlan[] {
  return Object.entries(columns).map(([name, spec]) => ({
    name,
    spec,
    needs: [component],
    ...(name in startsFrom && { startsFrom: { component, setting: startsFrom[name] } }),
  }));
}

/** Two parts share a column by sharing its spec. */
function requireOwnNames(columns: Layout): void {
  for (const { name, spec } of columns) {
    const clashes = columns.some((other) => other.name === name && other.spec !== spec);
    if (clashes || RESERVED_COLUMNS.includes(name))
      throw new InputError(`There is already a column called "${name}". Rename yours.`);
  }
}

export function globalsOf(processors: readonly AnyProcessor[]): SettingSpecs {
  const entries = processors.flatMap(({ globals = {} }) => Object.entries(globals));
  byName(
    "keys of the state",
    [...STATE_KEYS, ...entries.map(([key]) => key)].map((k) => [k, k]),
  );
  return Object.fromEntries(entries);
}

export function causesOf(processors: readonly AnyProcessor[]): string[] {
  const lists = processors.map(({ causes = [], spawns }) =>
    spawns ? [...causes, "birth"] : causes,
  );
  return [...new Set(lists.flat())];
}
