import { camelCase, identifiers, snakeCase } from "./identifiers.ts";
import type { Enum, Field, Struct, Type, Types } from "./types.ts";

const KEYWORDS = `abstract assert boolean break byte case catch char class const continue default do double
  else enum extends false final finally float for goto if implements import instanceof int interface long
  native new null package private protected public return short static strictfp super switch synchronized
  this throw throws transient true try void volatile while`;

const BOXED = { int: "Long", float: "Double", bool: "Boolean", string: "String", json: "Object" };
const PRIMITIVE: Partial<Record<Type["kind"], string>> = {
  int: "long",
  float: "double",
  bool: "boolean",
};
const EMPTY: Partial<Record<Type["kind"], string>> = {
  list: " = new ArrayList<>()",
  map: " = new LinkedHashMap<>()",
};

export function javaTypes({ enums, structs }: Types): string {
  return ["import java.util.*;\n", ...enums.map(enumOf), ...structs.map(classOf)].join("\n");
}

function typeOf(type: Type): string {
  if ("name" in type) return type.name;
  if (!("of" in type)) return BOXED[type.kind];
  if (type.kind === "nullable") return typeOf(type.of);
  return `${type.kind === "list" ? "List<" : "Map<String, "}${typeOf(type.of)}>`;
}

function enumOf({ name, values }: Enum): string {
  const names = identifiers(values, (value) => snakeCase(value).toUpperCase());
  const lines = names.map(
    (constant, i) => `  @Json.Key(${JSON.stringify(values[i])}) ${constant},\n`,
  );
  return `enum ${name} {\n${lines.join("")}}\n`;
}

function classOf({ name, fields }: Struct): string {
  const names = identifiers(
    fields.map(({ key }) => key),
    camelCase,
    KEYWORDS,
  );
  return `class ${name} {\n${fields.map((field, i) => fieldOf(field, names[i])).join("")}}\n`;
}

function fieldOf({ key, type, isOptional, description }: Field, name: string): string {
  const marks =
    (name === key ? "" : `@Json.Key(${JSON.stringify(key)}) `) +
    (isOptional ? "@Json.Optional " : "");
  const declared = (!isOptional && PRIMITIVE[type.kind]) || typeOf(type);
  return `${description ? `  /** ${description} */\n` : ""}  ${marks}${declared} ${name}${EMPTY[type.kind] ?? ""};\n`;
}
