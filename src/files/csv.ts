// The one writer of CSV. Text stays text when a spreadsheet opens it.
import { stringify, type Options } from "csv-stringify/sync";

export type CsvCell = string | number | boolean | null | undefined;

const MONTH =
  "(jan|feb)(r?uary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|(nov|dec)(ember)?";

/** A spreadsheet runs `=1+1`, and turns `007`, `1-2`, `TRUE` or `mar-2` into something else. */
const NOT_KEPT_AS_TEXT = new RegExp(
  String.raw`^(\P{L}|(true|false)$|(${MONTH})\W*\d[\d\W]*$)`,
  "iu",
);

const FORMAT: Options = {
  // Where the comma is the decimal sign, a spreadsheet parts cells at a semicolon.
  quoted_match: /[;\t\r]/,
  cast: { boolean: String, string: (text) => (NOT_KEPT_AS_TEXT.test(text) ? `'${text}` : text) },
};

/** Rows with the same keys, under a line of those keys. */
export function csvOf(rows: readonly object[]): string {
  const text = csvLines([
    Object.keys(rows[0]),
    ...rows.map((row) => Object.values(row) as CsvCell[]),
  ]);
  return byteOrderMarkFor(text) + text;
}

export function csvLines(rows: CsvCell[][]): string {
  return stringify(rows, FORMAT);
}

/** Without the mark, Excel reads UTF-8 as the system's own code page. */
export function byteOrderMarkFor(text: string): string {
  return /\P{ASCII}/u.test(text) ? "\uFEFF" : "";
}
