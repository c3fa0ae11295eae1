import type { Enum, Field, Struct, Type, Types } from "./types.ts";

const KEYWORDS =
  `False None True and as assert async await break class continue def del elif else except
  finally for from global if import in is lambda nonlocal not or pass raise return try while with
  yield`.split(/\s+/);

const PLAIN = { int: "int", float: "float", bool: "bool", string: "str", json: "Any" };

export function pythonTypes({ enums, structs }: Types): string {
  return [enums.map(enumOf).join(""), ...structs.map(structOf)].join("\n\n");
}

function typeOf(type: Type): string {
  if ("name" in type) return type.name;
  if (!("of" in type)) return PLAIN[type.kind];
  const of = typeOf(type.of);
  return { list: `list[${of}]`, map: `dict[str, ${of}]`, nullable: `${of} | None` }[type.kind];
}

function enumOf({ name, values }: Enum): string {
  return `${name} = Literal[${values.map((value) => JSON.stringify(value)).join(", ")}]\n`;
}

/** Before Python 3.11 a class's keys are all required or all optional, so a mix takes two. */
function structOf({ name, fields }: Struct): string {
  const [optional, required] = [true, false].map((wanted) =>
    fields.filter(({ isOptional }) => isOptional === wanted),
  );
  if (!fields.every(({ key }) => /^[a-z]\w*$/i.test(key) && !KEYWORDS.includes(key))) {
    const entries = fields.map(({ key, type }) => `${JSON.stringify(key)}: "${typeOf(type)}"`);
    return `${name} = TypedDict("${name}", {${entries.join(", ")}}${optional.length > 0 ? ", total=False" : ""})\n`;
  }
  if (optional.length === 0) return classOf(`${name}(TypedDict)`, required);
  if (required.length === 0) return classOf(`${name}(TypedDict, total=False)`, optional);
  return `${classOf(`_${name}(TypedDict)`, required)}\n\n${classOf(`${name}(_${name}, total=False)`, optional)}`;
}

function classOf(heading: string, fields: readonly Field[]): string {
  const lines = fields.map(
    ({ key, type, description }) =>
      `    ${key}: ${typeOf(type)}${description ? `  # ${description}` : ""}\n`,
  );
  return `class ${heading}:\n${lines.join("") || "    pass\n"}`;
}
