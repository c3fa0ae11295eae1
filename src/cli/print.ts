import { printable, printableLine, UNPRINTABLE } from "../core/wording.ts";

let hasSaidJson = false;

/** A result, on stdout. */
export function say(text = ""): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Progress, a log or an error, on stderr. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function sayJson(value: unknown): void {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value, null, 2).replace(UNPRINTABLE, escaped)}\n`);
  hasSaidJson = true;
}

/** The document of a command that exits 2, unless it has printed one already. */
export function sayProblems(messages: readonly string[]): void {
  if (!hasSaidJson) sayJson({ problems: messages.map((message) => ({ message })) });
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** Aligned columns, of which the first `leftColumns` are text and the rest are figures. */
export function table(cells: readonly (readonly string[])[], leftColumns = 1): string {
  const rows = cells.map((row) => row.map(printableLine));
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const pad = (cell: string, column: number): string =>
    column < leftColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** A figure with two decimals at most. */
export function amount(value: number): string {
  return String(Math.round(value * 100) / 100 + 0);
}

/** A command's operands and flags, in an order in which no operand is taken for a flag. */
export function withOperands(operands: readonly string[], flags: readonly string[] = []): string[] {
  const hasDash = operands.some((operand) => operand.startsWith("-"));
  return hasDash ? [...flags, "--", ...operands] : [...operands, ...flags];
}

/** A command line that can be pasted into a shell. */
export function commandLine(words: readonly string[]): string {
  const quoted = (word: string): string =>
    process.platform === "win32"
      ? `"${word.replaceAll('"', '\\"')}"`
      : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map((word) => (/^[\w./:=,@%+-]+$/.test(word) ? word : quoted(word))).join(" ");
}
