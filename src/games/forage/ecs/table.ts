import { mapValues } from "../../../core/data.ts";
import type { Column, Columns, ColumnSpecs, Component } from "./component.ts";

/** Stands for no row, no tribe or no owner. */
export const NONE = -1;

/** The columns of every entity. `blueprint` indexes the config's, and rows ascend by `id`. */
const COMMON = {
  id: { type: Int32Array },
  blueprint: { type: Uint8Array, transient: true },
  x: { type: Float64Array },
  y: { type: Float64Array },
} satisfies ColumnSpecs;

type Components = Record<string, Pick<Component, "columns">>;

type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** One typed array for each column of some components, with one row for each entity. */
export type Table<Of extends Components> = Columns<typeof COMMON> &
  AllOf<{ [Name in keyof Of]: Columns<Of[Name]["columns"]> }[keyof Of]>;

export class Layout<Of extends Components> {
  readonly specs: ColumnSpecs = { ...COMMON };
  /** The names of the columns that a world's future depends on. */
  readonly lasting: string[];

  constructor(components: Of) {
    for (const [name, spec] of Object.values(components).flatMap((c) =>
      Object.entries(c.columns),
    )) {
      if (name in this.specs) throw new Error(`Two components have a column called "${name}".`);
      this.specs[name] = spec;
    }
    this.lasting = Object.keys(this.specs).filter((name) => !this.specs[name].transient);
  }

  allocate(rows: number): Table<Of> {
    return mapValues(this.specs, ({ type, blank }) =>
      blank ? new type(rows).fill(blank) : new type(rows),
    ) as Table<Of>;
  }
}

export function columnOf(table: object, name: string): Column {
  return (table as Record<string, Column>)[name];
}

/** The row of the entity with this id, or NONE. */
export function rowOf({ id: ids }: { id: Int32Array }, id: number): number {
  let low = 0;
  let high = ids.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return ids[low] === id ? low : NONE;
}
