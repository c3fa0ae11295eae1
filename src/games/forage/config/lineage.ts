// What each blueprint starts from: the built-in ones, and `extends`.
import { valueAt, type Path } from "../../../core/data.ts";
import type { Problem } from "../../../core/schema/problems.ts";
import { quote, respell, suggest } from "../../../core/wording.ts";

export type Values = Record<string, unknown>;
export type WrittenBlueprints = Partial<Record<string, Values & { extends?: string }>>;

/** One blueprint's own components, as far as the user has written them. */
export interface Layer {
  name: string;
  components: Partial<Record<string, Values>>;
}

/** A blueprint, then the one that it extends, and so on. */
export type Lineage = readonly Layer[];

/** Each takes the defaults of the components that it lists. */
export const BUILT_IN = new Map([
  ["human", ["vitality", "metabolism", "motion", "rejuvenation", "intelligence", "wandering"]],
  ["bush", ["harvestable"]],
]);

export function namesIn(written: WrittenBlueprints): string[] {
  return [...new Set([...BUILT_IN.keys(), ...Object.keys(written)])];
}

export function noSuchBlueprint(name: string, known: readonly string[]): string {
  return `cannot be ${quote(name)}: there is no such blueprint. ${suggest(name, known)}`;
}

/** It stops at a broken link, which it adds to `problems`. */
export function lineageOf(first: string, written: WrittenBlueprints, problems: Problem[]): Lineage {
  const names = namesIn(written);
  const chain = [first];
  for (let link = written[first]?.extends; link !== undefined;) {
    const child = chain[chain.length - 1];
    const path = ["blueprints", child, "extends"];
    const parent = respell(link, names);
    if (parent === undefined) {
      const others = names.filter((name) => name !== child);
      problems.push({ path, reason: noSuchBlueprint(link, others) });
      break;
    }
    if (chain.includes(parent)) {
      // Every member of a loop finds it, and the first of them reports it.
      if (parent === first && names.find((name) => chain.includes(name)) === first) {
        const loop = [child, ...chain].join(" extends ");
        problems.push({ path, reason: `makes a loop: ${loop}. Remove one of these links.` });
      }
      break;
    }
    chain.push(parent);
    link = written[parent]?.extends;
  }
  return chain.map((name) => layerOf(name, written));
}

function layerOf(name: string, written: WrittenBlueprints): Layer {
  const { extends: parent, ...own } = written[name] ?? {};
  const builtIn = Object.fromEntries(BUILT_IN.get(name)?.map((component) => [component, {}]) ?? []);
  return { name, components: { ...builtIn, ...given(own) } as Layer["components"] };
}

export function given(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}

/** Where the nearest blueprint of a lineage that sets any of these keys does so. */
export function lastWritten(
  lineage: Lineage,
  ...keys: string[]
): { path: string[]; key: string } | undefined {
  for (const { name, components } of lineage) {
    const key = keys.find((each) => valueAt(components, each.split(".")) !== undefined);
    if (key) return { path: ["blueprints", name, ...key.split(".")], key };
  }
  return undefined;
}

/** A path into a full config, moved to the ancestor from which a blueprint has most of it. */
export function asWritten(path: Path, written: WrittenBlueprints): Path {
  const [section, name, ...inner] = path;
  if (section !== "blueprints") return path;
  const lineage = lineageOf(String(name), written, []);
  for (let depth = inner.length; depth > 0; depth--) {
    const known = inner.slice(0, depth);
    const writer = lineage.find(({ components }) => valueAt(components, known) !== undefined);
    if (writer) return [section, writer.name, ...inner];
  }
  return path;
}
