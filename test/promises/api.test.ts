// The public API as text, so that a break shows as a diff. Adding to it is always allowed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ergon, ROOT } from "../support/cli.ts";

const FORMAT =
  ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

const entries = Object.entries(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).exports)
  .filter(([, target]) => target.types)
  .map(([path, { types }]) => ({ name: `ergon-arena${path.slice(1)}`, file: join(ROOT, types) }));

function libraryReport() {
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    types: ["node"],
    skipLibCheck: true,
    stableTypeOrdering: true,
  };
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    options,
  );
  const checker = program.getTypeChecker();
  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isOurs = (symbol) =>
    symbol.declarations?.[0]?.getSourceFile().fileName.includes("/dist/types/");
  const printer = ts.createPrinter({ removeComments: true });
  const reached = new Set();

  function follow(node) {
    const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const symbol = found && resolve(found);
    const named = ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias | ts.SymbolFlags.Class;
    if (symbol && symbol.flags & named && isOurs(symbol)) reached.add(symbol);
    ts.forEachChild(node, follow);
  }

  function describe(symbol) {
    const [declaration] = symbol.declarations;
    const text = printer.printNode(
      ts.EmitHint.Unspecified,
      declaration,
      declaration.getSourceFile(),
    );
    if (!ts.isTypeAliasDeclaration(declaration) || !/typeof /.test(text)) {
      follow(declaration);
      return text.replace(/^(export )?(declare )?/, "").replace(/^ +private .*\n/gm, "");
    }
    // A type inferred from a schema is shown as what it comes to.
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const show = (part, flags = 0) => checker.typeToString(part, undefined, FORMAT | flags);
    if (type.isUnion() || checker.isArrayType(type))
      return `type ${symbol.name} = ${show(type, ts.TypeFormatFlags.InTypeAlias)};`;
    const fields = type
      .getProperties()
      .map(
        (field) =>
          `    ${field.name}${field.flags & ts.SymbolFlags.Optional ? "?" : ""}: ${show(checker.getTypeOfSymbol(field))};\n`,
      );
    return `type ${symbol.name} = {\n${fields.join("")}};`;
  }

  const exported = new Set();
  const sections = entries.map(({ name, file }) => {
    const symbols = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(file)),
    );
    const sorted = symbols.sort((a, b) => (a.name < b.name ? -1 : 1)).map(resolve);
    for (const symbol of sorted) exported.add(symbol);
    return [`// ${name}`, ...sorted.map(describe)];
  });
  const unnamed = [];
  for (const symbol of reached) if (!exported.has(symbol)) unnamed.push(describe(symbol));
  return `${[...sections.flat(), "// Reached through the above, but not exported by name", ...unnamed.sort()].join("\n\n")}\n`;
}

test("the library is as reported", async () => {
  await expect(libraryReport()).toMatchFileSnapshot("../../api/library.txt");
});

test("the command line is as reported, and every --help has an example", async () => {
  const { stdout } = await ergon(["--help"]);
  const list = stdout.split("Commands:")[1].split("Example")[0];
  const helps = [stdout];
  for (const [, name] of list.matchAll(/^ {2}(?!help)(\w+)/gm)) {
    helps.push((await ergon([name, "--help"])).stdout);
    expect(helps.at(-1)).toMatch(new RegExp(`Examples?:\n[^]*ergon ${name}`));
  }
  await expect(helps.join("\n")).toMatchFileSnapshot("../../api/command-line.txt");
});
