// A game's schemas as plain types, which each language then writes in its own way.
import type * as z from "zod";
import {
  childSchema,
  formsOf,
  jsonSchemaOf,
  type JsonSchema,
} from "../../../core/schema/json-schema.ts";
import { pascalCase, uniquely } from "./identifiers.ts";

export type Type =
  | { kind: "int" | "float" | "bool" | "string" | "json" }
  | { kind: "list" | "map" | "nullable"; of: Type }
  | { kind: "struct" | "enum"; name: string };

export interface Field {
  key: string;
  /** Never nullable where the field is optional: it is left out instead. */
  type: Type;
  isOptional: boolean;
  description?: string;
}

export interface Struct {
  name: string;
  fields: Field[];
}

export interface Enum {
  name: string;
  values: string[];
}

/** Each struct comes after those that it uses. The last three are Config, State and Orders. */
export interface Types {
  enums: Enum[];
  structs: Struct[];
}

/** The kits' own names, and those that their languages take for granted. */
const TAKEN =
  `Config State Orders Turn Forecast Json Arena Bot Game Wire Point Ptr Play Serve Key Optional
  Any Box Class Default Double Enum List Literal Long Map Math None Number Object Option Record
  Result Self String System TypedDict Vec`.split(/\s+/);

interface Place {
  /** Such as `Ship`, from the key. */
  word: string;
  parent: string;
  /** Tells an order's types from the state's: `ShipOrder` and `Ship`. */
  suffix: string;
}

export function typesOf(schemas: Record<"config" | "state" | "orders", z.ZodType>): Types {
  const collector = new Collector();
  const roots = [
    collector.root("State", "", schemas.state),
    collector.root("Orders", "Order", schemas.orders),
    collector.root("Config", "Config", schemas.config),
  ];
  return { enums: collector.enums, structs: [...collector.structs, ...roots] };
}

class Collector implements Types {
  readonly enums: Enum[] = [];
  readonly structs: Struct[] = [];
  private readonly taken = new Set(TAKEN);

  root(name: string, suffix: string, schema: z.ZodType): Struct {
    return { name, fields: this.fieldsOf(formsOf(jsonSchemaOf(schema)), name, suffix) };
  }

  private typeOf(schemas: readonly JsonSchema[], place: Place): Type {
    const all = schemas.flatMap(formsOf).flatMap(oneForEachType);
    const forms = all.filter(({ type }) => type !== "null");
    const type = this.plainTypeOf(forms, place);
    return forms.length < all.length && type.kind !== "json"
      ? { kind: "nullable", of: type }
      : type;
  }

  private plainTypeOf(forms: JsonSchema[], place: Place): Type {
    const areAll = (...kinds: string[]): boolean =>
      forms.length > 0 && forms.every(({ type }) => kinds.includes(String(type)));
    const values = forms.map(
      (form) => form.enum ?? (form.const === undefined ? undefined : [form.const]),
    );
    const choices = values.every((some) => some !== undefined)
      ? [...new Set(values.flat())]
      : undefined;
    if (areAll("integer") || (areAll("number") && choices?.every(Number.isInteger)))
      return { kind: "int" };
    if (areAll("integer", "number")) return { kind: "float" };
    if (areAll("boolean")) return { kind: "bool" };
    if (areAll("string"))
      return choices ? this.enumOf(choices.map(String), place) : { kind: "string" };
    const item = { ...place, word: singular(place.word) };
    if (areAll("array")) return { kind: "list", of: this.typeOf(forms.flatMap(itemsOf), item) };
    if (!areAll("object")) return { kind: "json" };
    const entries = forms.map(
      ({ additionalProperties }) => childSchema(additionalProperties) ?? {},
    );
    // Where any key may be added, a struct would lose those that are.
    const isOpen = entries.some((entry) => Object.keys(entry).length > 0);
    if (!isOpen && forms.every(({ properties = {} }) => Object.keys(properties).length > 0))
      return this.structOf(forms, place);
    return { kind: "map", of: this.typeOf(entries, item) };
  }

  private enumOf(values: string[], place: Place): Type {
    const known = this.enums.find((other) => other.values.join("\n") === values.join("\n"));
    const name = known?.name ?? this.nameFor({ ...place, suffix: "" });
    if (!known) this.enums.push({ name, values });
    return { kind: "enum", name };
  }

  private structOf(forms: JsonSchema[], place: Place): Type {
    const name = this.nameFor(place);
    this.structs.push({ name, fields: this.fieldsOf(forms, name, place.suffix) });
    return { kind: "struct", name };
  }

  /** Several forms become one struct, in which a key that only some have is optional. */
  private fieldsOf(forms: JsonSchema[], parent: string, suffix: string): Field[] {
    const keys = new Set(forms.flatMap(({ properties = {} }) => Object.keys(properties)));
    return [...keys].map((key) => {
      const schemas = schemasAmong(forms.map(({ properties }) => properties?.[key]));
      // What a bot is given has its defaults filled in. What it gives may leave them out.
      const isFilledIn = suffix !== "Order" && schemas.every((schema) => "default" in schema);
      const isOptional = !isFilledIn && !forms.every(({ required }) => required?.includes(key));
      const type = this.typeOf(schemas, { word: pascalCase(key), parent, suffix });
      const description = schemas[0]?.description?.replace(/\s+/g, " ").replace(/\*\/|\\/g, "");
      return {
        key,
        isOptional,
        description,
        type: isOptional && type.kind === "nullable" ? type.of : type,
      };
    });
  }

  private nameFor({ word, parent, suffix }: Place): string {
    const name = word + suffix;
    return uniquely(this.taken.has(name) ? parent + word : name, this.taken);
  }
}

function oneForEachType(form: JsonSchema): JsonSchema[] {
  const { type } = form;
  return Array.isArray(type)
    ? (type as (typeof form.type)[]).map((one) => ({ ...form, type: one }))
    : [form];
}

function itemsOf({ items, prefixItems = [] }: JsonSchema): JsonSchema[] {
  return schemasAmong([items, ...prefixItems]);
}

function schemasAmong(children: unknown[]): JsonSchema[] {
  return children.map(childSchema).filter((child) => child !== undefined);
}

function singular(word: string): string {
  return word
    .replace(/ies$/, "y")
    .replace(/(?<=o|ss|x|sh|ch)es$/, "")
    .replace(/(?<=[^su])s$/, "");
}
