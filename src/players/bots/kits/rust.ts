import { identifiers, pascalCase, snakeCase } from "./identifiers.ts";
import type { Enum, Struct, Type, Types } from "./types.ts";

const KEYWORDS = `abstract as async await become box break const continue crate do dyn else enum extern
  false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self
  Self static struct super trait true try type typeof unsafe unsized use virtual where while yield`;

const PLAIN = { int: "i64", float: "f64", bool: "bool", string: "String", json: "Json" };

export function rustTypes({ enums, structs }: Types): string {
  const imports =
    "#![allow(dead_code, unused)]\n\nuse crate::json::*;\nuse std::collections::BTreeMap;\n";
  return [imports, ...enums.map(enumOf), ...structs.map(structOf)].join("\n");
}

function typeOf(type: Type): string {
  if ("name" in type) return type.name;
  if (!("of" in type)) return PLAIN[type.kind];
  return `${{ list: "Vec<", map: "BTreeMap<String, ", nullable: "Option<" }[type.kind]}${typeOf(type.of)}>`;
}

function enumOf({ name, values }: Enum): string {
  const names = identifiers(values, pascalCase, KEYWORDS);
  return `#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ${name} {
    #[default]
${names.map((variant) => `    ${variant},\n`).join("")}}
wire_enum!(${name} { ${names.map((variant, i) => `${variant}: ${JSON.stringify(values[i])}`).join(", ")} });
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
    return `${description ? `    /// ${description}\n` : ""}    pub ${names[i]}: ${declared},\n`;
  });
  const keys = fields.map(
    ({ key, isOptional }, i) => `${names[i]}: ${JSON.stringify(key)} ${isOptional}`,
  );
  return `#[derive(Clone, Debug, Default, PartialEq)]
pub struct ${name} {
${lines.join("")}}
wire_struct!(${name} { ${keys.join(", ")} });
`;
}
