export type CsvCell = string | number | null;

const MONTH =
  "(jan|feb)(r?uary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|(nov|dec)(ember)?";

/** A spreadsheet runs `=1+1`, and turns `007`, `1-2`, `TRUE` or `mar-2` into something else. */
const NOT_KEPT_AS_TEXT = new RegExp(
  String.raw`^(\P{L}|(true|false)$|(${MONTH})\W*\d[\d\W]*$)`,
  "iu",
);

/** Rows with the same keys, under a line of those keys. */
export function csvOf(rows: readonly object[]): string {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row) as CsvCell[])];
  const text = lines.map((cells) => `${cells.map(cellOf).join(",")}\n`).join("");
  // Without a byte-order mark, Excel reads UTF-8 as the system's own code page.
  return /[^\p{ASCII}]/u.test(text) ? `\uFEFF${text}` : text;
}

function cellOf(cell: CsvCell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = NOT_KEPT_AS_TEXT.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
