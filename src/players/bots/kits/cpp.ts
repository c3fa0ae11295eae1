import { identifiers, pascalCase, snakeCase } from "./identifiers.ts";
import type { Enum, Struct, Type, Types } from "./types.ts";

const KEYWORDS = `alignas alignof and asm auto bitand bitor bool break case catch char class compl concept
  const consteval constexpr constinit continue decltype default delete do double else enum errno explicit
  export extern false float for friend goto if inline int linux long mutable namespace new noexcept not
  nullptr operator or private protected public register requires return short signed sizeof static struct
  switch template this throw true try typedef typeid typename union unix unsigned using virtual void
  volatile while xor visit_fields visit self`;

const PLAIN = {
  int: "long long",
  float: "double",
  bool: "bool",
  string: "std::string",
  json: "Json",
};
const WRAPPERS = {
  list: "std::vector<",
  map: "std::map<std::string, ",
  nullable: "std::optional<",
};

export function cppTypes({ enums, structs }: Types): string {
  return [
    '#pragma once\n#include "json.hpp"\n',
    ...enums.map(enumOf),
    ...structs.map(structOf),
  ].join("\n");
}

function typeOf(type: Type): string {
  if ("name" in type) return type.name;
  return "of" in type ? `${WRAPPERS[type.kind]}${typeOf(type.of)}>` : PLAIN[type.kind];
}

function enumOf({ name, values }: Enum): string {
  return `enum class ${name} { ${identifiers(values, pascalCase).join(", ")} };
inline std::vector<std::string> names_of(${name}) { return {${values.map((value) => `std::string(${JSON.stringify(value)})`).join(", ")}}; }
`;
}

function structOf({ name, fields }: Struct): string {
  const names = identifiers(
    fields.map(({ key }) => key),
    snakeCase,
    KEYWORDS,
  );
  const lines = fields.map(({ type, isOptional, description }, i) => {
    const declared = typeOf(isOptional ? { kind: "nullable", of: type } : type);
    return `${description ? `  // ${description}\n` : ""}  ${declared} ${names[i]}{};\n`;
  });
  const visits = fields.map(
    ({ key, isOptional }, i) =>
      `    visit(${JSON.stringify(key)}, self.${names[i]}, ${isOptional});\n`,
  );
  return `struct ${name} {
${lines.join("")}
  static void visit_fields([[maybe_unused]] auto& self, [[maybe_unused]] auto visit) {
${visits.join("")}  }
};
`;
}
