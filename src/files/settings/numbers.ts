const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const SPACED_THOUSANDS = /^[+-]?\d{1,3}(['’\s]\d{3})+(\.\d+)?$/;
const COMMA_THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const DOT_THOUSAND = /^[+-]?[1-9]\d{0,2}\.000$/;
const ONE_COMMA = /^[+-]?\d+,\d+(e[+-]?\d+)?$/i;

/**
 * A number as people type it: padded, with digit separators or an exponent. "1,500" may mean
 * one and a half, so it is read only where a whole number is due. Anything else is undefined.
 */
export function readNumber(written: string, whole: boolean): number | undefined {
  let text = written
    .trim()
    .replace(/^−/, "-")
    .replace(/(?<=\d)_(?=\d)/g, "");
  if (SPACED_THOUSANDS.test(text)) text = text.replace(/['’\s]/g, "");
  if (COMMA_THOUSANDS.test(text) && (whole || !ONE_COMMA.test(text)))
    text = text.replaceAll(",", "");
  return PLAIN.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** Why a number with a comma in it was not read, if that is what this is. */
export function explainComma(written: string): string | undefined {
  const text = written.trim();
  if (!ONE_COMMA.test(text)) return undefined;
  const thousands = COMMA_THOUSANDS.test(text) ? `, or ${text.replace(",", "")}` : "";
  return `${text} has a comma, which could be a decimal comma or could separate a list. Write ${Number(text.replace(",", "."))}${thousands}.`;
}

/** Where a whole number is due, "2.000" is two to some people and two thousand to others. */
export function explainDot(written: string): string | undefined {
  const text = written.trim();
  if (!DOT_THOUSAND.test(text)) return undefined;
  return `${text} could have a decimal point or a thousands separator. Write ${Number(text)}, or ${text.replace(".", "")}.`;
}
