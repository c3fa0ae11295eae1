// A table has one column for each value that varies, and one row for each entity.
import {
  newColumn,
  NONE,
  type Column,
  type ColumnSpec,
  type ColumnSpecs,
  type ListColumn,
  type NumberColumn,
} from "./column.ts";

/** The columns of every entity. `blueprint` indexes the config's. */
export const COMMON_COLUMNS = {
  id: { type: Int32Array },
  blueprint: { type: Uint8Array, transient: true },
  x: { type: Float64Array },
  y: { type: Float64Array },
} satisfies ColumnSpecs;

export interface ColumnPlan {
  name: string;
  spec: ColumnSpec;
  /** The components of the entities for which it means something. */
  needs: readonly string[];
  startsFrom?: { component: string; setting: string };
}

export type Layout = readonly ColumnPlan[];

/** Rows `first` up to `end` of a table. Ids ascend within a run. */
export interface Run {
  readonly first: number;
  readonly end: number;
}

export function newTable(layout: Layout, capacity: number, shared: boolean): object {
  return Object.fromEntries(
    layout.map(({ name, spec }) => [name, newColumn(spec, capacity, shared)]),
  );
}

export function enlarged<Table extends object>(
  table: Table,
  layout: Layout,
  capacity: number,
  shared: boolean,
): Table {
  const larger = newTable(layout, capacity, shared);
  for (const { name } of layout) {
    const [from, to] = [columnOf(table, name), columnOf(larger, name)];
    if (Array.isArray(from)) from.forEach((list, row) => ((to as ListColumn)[row] = list));
    else (to as NumberColumn).set(from);
  }
  return larger as Table;
}

export function columnOf(table: object, name: string): Column {
  return (table as Record<string, Column>)[name];
}

export function numbersOf(table: object, name: string): NumberColumn {
  return columnOf(table, name) as NumberColumn;
}

/** How many rows are in use. A table may have room for more. */
export function rowsIn(runs: readonly Run[]): number {
  return runs.at(-1)?.end ?? 0;
}

/** The row of the entity with this id, or NONE. */
export function rowOf({ id: ids }: { id: Int32Array }, runs: readonly Run[], id: number): number {
  for (const { first, end } of runs) {
    const row = firstAtLeast(ids, id, first, end);
    if (row < end && ids[row] === id) return row;
  }
  return NONE;
}

export function runOf<Each extends Run>(runs: readonly Each[], row: number): Each | undefined {
  return runs.find(({ first, end }) => row >= first && row < end);
}

/** Where a value is, or would go, in an ascending stretch. */
export function firstAtLeast(
  ascending: ArrayLike<number>,
  value: number,
  first: number,
  end: number,
): number {
  let low = first;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
