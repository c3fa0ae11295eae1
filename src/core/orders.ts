import type * as z from "zod";
import { check } from "./schema/check.ts";
import { isList, isRecord, valueAt, type Path } from "./data.ts";
import { describeProblem, findProblems, pathText, type Problem } from "./schema/problems.ts";

/** A part of a player's orders that was dropped. `path` reads like `torpedoes.1`, or is empty. */
export interface Rejection {
  player: number;
  path: string;
  reason: string;
}

/** Dropping items renumbers a list. For each such list, where the player wrote the items left. */
export type Origins = Map<string, number[]>;

export interface SiftedOrders<Orders> {
  orders: Orders;
  dropped: readonly Problem[];
  origins: Origins | undefined;
}

const NOTHING_DROPPED: readonly Problem[] = [];

/**
 * Keeps what is valid in a player's raw orders. A part is one key, or one whole item of a list;
 * when dropping a key leaves its parent invalid, the parent goes too.
 */
export function siftOrders<Orders>(schema: z.ZodType<Orders>, raw: unknown): SiftedOrders<Orders> {
  let rest: unknown = raw ?? {};
  let dropped = NOTHING_DROPPED;
  let origins: Origins | undefined;
  for (;;) {
    const parsed = check(schema, rest);
    if (parsed.success) return { orders: parsed.data, dropped, origins };
    const parts = invalidParts(schema, rest);
    const paths = parts.map(({ path }) => path);
    dropped = dropped.concat(
      parts.map(({ path, reason }) => ({ path: writtenPath(path, origins), reason })),
    );
    if (paths.some((path) => path.length === 0))
      return { orders: schema.parse({}), dropped, origins };
    origins ??= new Map();
    rest = without(rest, paths, [], origins);
  }
}

function invalidParts(schema: z.ZodType, orders: unknown): Problem[] {
  const parts = new Map<string, Problem>();
  for (const problem of findProblems(schema, orders)) {
    const path = partAt(orders, problem.path);
    const key = JSON.stringify(path);
    const reason = describeProblem({
      path: problem.path.slice(path.length),
      reason: problem.reason,
    });
    if (!parts.has(key)) parts.set(key, { path, reason });
  }
  return [...parts.values()];
}

function partAt(orders: unknown, path: Path): Path {
  for (let depth = 0; depth < path.length; depth++) {
    const parent = valueAt(orders, path.slice(0, depth));
    if (isList(parent)) return path.slice(0, depth + 1);
    if (!isRecord(parent) || !Object.hasOwn(parent, path[depth])) return path.slice(0, depth);
  }
  return path;
}

function without(value: unknown, parts: readonly Path[], at: Path, origins: Origins): unknown {
  if (parts.length === 0) return value;
  const depth = at.length;
  const gone = new Set(
    parts.filter((path) => path.length === depth + 1).map((path) => path[depth]),
  );
  if (isList(value)) {
    const written = origins.get(at.join(".")) ?? [...value.keys()];
    origins.set(
      at.join("."),
      written.filter((_, index) => !gone.has(index)),
    );
    return [...value].filter((_, index) => !gone.has(index));
  }
  const kept = Object.entries(value as object).filter(([key]) => !gone.has(key));
  const below = (key: string): Path[] => parts.filter((path) => path[depth] === key);
  return Object.fromEntries(
    kept.map(([key, child]) => [key, without(child, below(key), [...at, key], origins)]),
  );
}

/** The place that the player wrote, for a path into what was kept. */
export function writtenPath(path: Path, origins: Origins | undefined): Path {
  const depth = path.findIndex((key) => typeof key === "number");
  const written = depth < 0 ? undefined : origins?.get(path.slice(0, depth).join("."));
  return written ? path.with(depth, written[path[depth] as number]) : path;
}

export function toRejection(player: number, { path, reason }: Problem): Rejection {
  return { player, path: pathText(path), reason };
}

export function describeRejection({ path, reason }: Rejection): string {
  return `${path || "orders"}: ${reason}`;
}
