import type * as z from "zod";
import type { ColumnSpecs, NoColumns } from "./column.ts";

export type SettingSpecs = Record<string, z.ZodDefault>;

export type Settings<Specs extends SettingSpecs> = {
  readonly [Key in keyof Specs]: z.output<Specs[Key]>;
};

export type TableName = "agents" | "resources";

/** Two settings, each as `component.key`, that a blueprint must keep in this order. */
export interface Ordering {
  lower: string;
  upper: string;
  orEqual?: boolean;
  /** Ends the message about a blueprint that breaks it. */
  advice: string;
}

/** Data and no behaviour: settings that a blueprint gives, and columns for what varies. */
export interface Component<
  Name extends string = string,
  Keys extends SettingSpecs = SettingSpecs,
  Specs extends ColumnSpecs = ColumnSpecs,
  Table extends TableName = TableName,
> {
  /** Its key in a blueprint. */
  name: Name;
  /** Agents live and move, and are the default. Resources, such as foods and shelters, stand still. */
  of?: Table;
  settings: Keys;
  columns?: Specs;
  /** For a column that does not start blank, the setting that gives its first value. */
  startsFrom?: Record<string, string>;
  /** The settings of what it holds at the start, and of the most that it can hold. */
  store?: { content: string; capacity: string };
  orderings?: readonly Ordering[];
}

export function defineComponent<
  Name extends string,
  Keys extends SettingSpecs,
  Specs extends ColumnSpecs = NoColumns,
  Table extends TableName = "agents",
>(component: Component<Name, Keys, Specs, Table>): Component<Name, Keys, Specs, Table> {
  return component;
}

/** The limits of a setting that is a number, or null; undefined for any other. */
export function numberLimits(
  setting: z.ZodDefault,
): { min: number; max: number; whole: boolean } | undefined {
  const inner = setting.def.innerType as z.ZodType;
  const schema = inner.def.type === "nullable" ? (inner as z.ZodNullable).unwrap() : inner;
  if (schema._zod.def.type !== "number") return undefined;
  const { minValue, maxValue, format } = schema as z.ZodNumber;
  return { min: minValue ?? -Infinity, max: maxValue ?? Infinity, whole: format === "safeint" };
}
