import type * as z from "zod";

/** Stands for no row, no id, no tribe or no owner. */
export const NONE = -1;

export type NumberColumn = Float64Array | Int32Array | Uint8Array;
/** A list is replaced, and not changed, when it gains or loses an item. */
export type ListColumn<Item = unknown> = (readonly Item[])[];
export type Column = NumberColumn | ListColumn;

interface AnySpec {
  /** Worked out afresh before each use, so that snapshots and hashes leave it out. */
  transient?: boolean;
  /** It is blank in a newborn, and again in a body. */
  whileAlive?: boolean;
}

export interface NumberSpec extends AnySpec {
  type: new (length: number) => NumberColumn;
  /** What a row holds until it is given something else; 0 if left out. */
  blank?: number;
  /**
   * A snapshot shows a `flag` as true or false, and an `id` of NONE as null. An `agent` is a row,
   * which is kept up as rows move, and which a snapshot shows as that agent's id.
   */
  holds?: "flag" | "id" | "agent";
  /** Whether the viewer's scene has it. */
  inScene?: boolean;
}

export interface ListSpec<Item = unknown> extends AnySpec {
  listOf: z.ZodType<Item>;
  /** What the viewer's scene has of an item. */
  inScene?(item: Item): unknown;
}

export type ColumnSpec = NumberSpec | ListSpec;
export type ColumnSpecs = Record<string, ColumnSpec>;

// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- it adds no key to a table
export type NoColumns = Record<never, never>;

export type Columns<Specs extends ColumnSpecs> = {
  readonly [Name in keyof Specs]: Specs[Name] extends NumberSpec
    ? InstanceType<Specs[Name]["type"]>
    : Specs[Name] extends { listOf: z.ZodType<infer Item> }
      ? ListColumn<Item>
      : never;
};

const EMPTY: readonly unknown[] = Object.freeze([]);

export function newColumn(spec: ColumnSpec, rows: number, shared: boolean): Column {
  if ("listOf" in spec) return new Array<readonly unknown[]>(rows).fill(EMPTY);
  const column = newNumbers(spec.type, rows, shared);
  return blankOf(spec) === 0 ? column : column.fill(blankOf(spec));
}

/** Zeros, in memory that other threads can use too if `shared`. */
export function newNumbers<Numbers extends NumberColumn>(
  type: new (length: number) => Numbers,
  length: number,
  shared: boolean,
): Numbers {
  if (!shared) return new type(length);
  const memory = new SharedArrayBuffer(length * new type(0).BYTES_PER_ELEMENT);
  return new (type as unknown as new (memory: SharedArrayBuffer) => Numbers)(memory);
}

export function blankRows(column: Column, spec: ColumnSpec, first: number, end: number): void {
  if ("listOf" in spec) (column as ListColumn).fill(EMPTY, first, end);
  else (column as NumberColumn).fill(blankOf(spec), first, end);
}

function blankOf({ blank, holds }: NumberSpec): number {
  return blank ?? (holds === "id" || holds === "agent" ? NONE : 0);
}

/** Row 0 in place of NONE, so that a hot loop can read a column without a branch. */
export function orFirst(row: number): number {
  return row & ~(row >> 31);
}
