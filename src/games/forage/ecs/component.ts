import type * as z from "zod";

export type Column = Float64Array | Int32Array | Uint8Array;

export interface ColumnSpec<Values extends Column = Column> {
  type: new (length: number) => Values;
  /** What a row holds until it is given something else; 0 if left out. */
  blank?: number;
  /** Worked out afresh in every turn, so that snapshots and hashes leave it out. */
  transient?: boolean;
}

export type ColumnSpecs = Record<string, ColumnSpec>;
export type SettingSpecs = Record<string, z.ZodDefault>;

export type Columns<Specs extends ColumnSpecs> = {
  readonly [Name in keyof Specs]: InstanceType<Specs[Name]["type"]>;
};

export type Settings<Specs extends SettingSpecs> = {
  readonly [Key in keyof Specs]: z.output<Specs[Key]>;
};

/** Data and no behaviour: settings that a whole blueprint shares, and columns for what varies. */
export interface Component<
  Keys extends SettingSpecs = SettingSpecs,
  Specs extends ColumnSpecs = ColumnSpecs,
> {
  settings: Keys;
  columns: Specs;
  /** For a column that does not start blank, the setting that gives its first value. */
  startsFrom?: { [Name in keyof Specs]?: keyof Keys & string };
}

export function defineComponent<Keys extends SettingSpecs, Specs extends ColumnSpecs>(
  component: Component<Keys, Specs>,
): Component<Keys, Specs> {
  return component;
}
