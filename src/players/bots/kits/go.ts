import { identifiers, pascalCase } from "./identifiers.ts";
import type { Enum, Field, Struct, Type, Types } from "./types.ts";

const PLAIN = { int: "int", float: "float64", bool: "bool", string: "string", json: "any" };
/** Where these are empty they are left out, so they need no pointer to be optional. */
const HAS_AN_EMPTY = new Set(["enum", "list", "map", "json"]);

export function goTypes({ enums, structs }: Types): string {
  // Go's constants share one scope with its types.
  const taken = [...enums, ...structs].map(({ name }) => name);
  return [
    "package main\n",
    ...enums.map((one) => enumOf(one, taken)),
    ...structs.map(structOf),
  ].join("\n");
}

function typeOf(type: Type): string {
  if ("name" in type) return type.name;
  if (!("of" in type)) return PLAIN[type.kind];
  return { list: "[]", map: "map[string]", nullable: "*" }[type.kind] + typeOf(type.of);
}

function enumOf({ name, values }: Enum, taken: string[]): string {
  const names = identifiers(values, (value) => name + pascalCase(value), taken.join(" "));
  taken.push(...names);
  const lines = names.map(
    (constant, i) => `\t${constant} ${name} = ${JSON.stringify(values[i])}\n`,
  );
  return `type ${name} string\n\nconst (\n${lines.join("")})\n`;
}

function structOf({ name, fields }: Struct): string {
  const names = identifiers(
    fields.map(({ key }) => key),
    pascalCase,
  );
  return `type ${name} struct {\n${fields.map((field, i) => fieldOf(field, names[i])).join("")}}\n`;
}

function fieldOf({ key, type, isOptional, description }: Field, name: string): string {
  const pointer = isOptional && !HAS_AN_EMPTY.has(type.kind) ? "*" : "";
  const tag = `json:${JSON.stringify(key + (isOptional ? ",omitempty" : ""))}`;
  const quoted = tag.includes("`") ? JSON.stringify(tag) : `\`${tag}\``;
  return `${description ? `\t// ${description}\n` : ""}\t${name} ${pointer}${typeOf(type)} ${quoted}\n`;
}
