// Names and logs come from strangers, and control characters could take over a terminal.
const CONTROL = /[^\P{Cc}\n\t]/gu;

/** A result, on stdout. */
export function say(text = ""): void {
  process.stdout.write(`${text.replace(CONTROL, "")}\n`);
}

/** Progress, a log or an error, on stderr. */
export function warn(text: string): void {
  process.stderr.write(`${text.replace(CONTROL, "")}\n`);
}

export function sayJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** Aligned columns, of which the first `leftColumns` are text and the rest are figures. */
export function table(rows: readonly (readonly string[])[], leftColumns = 1): string {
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

/** A command line that can be pasted into a shell. */
export function commandLine(words: readonly string[]): string {
  const quoted = (word: string): string =>
    process.platform === "win32"
      ? `"${word.replaceAll('"', '\\"')}"`
      : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map((word) => (/^[\w./:=,@%+-]+$/.test(word) ? word : quoted(word))).join(" ");
}
