// `--vary key=from:to:step` and `--vary key=a,b,c`.
import { InputError, problemsIn } from "../../core/errors.ts";
import { quote, shorten } from "../../core/wording.ts";
import { explainComma, readNumber } from "../../files/settings/numbers.ts";
import { MAX_SWEEP_POINTS } from "../limits.ts";

/** Whatever is no number stays as it was typed, for the config's reader. */
export type AxisValue = number | string;

export interface Axis {
  key: string;
  values: AxisValue[];
}

const FORMS = "Write key=from:to:step or key=a,b,c, such as ship.speed=2:4:0.5.";
/** Doubles hold this many decimal digits exactly. */
const EXACT_DIGITS = 15;

export function parseAxis(written: string): Axis {
  const split = written.indexOf("=");
  const key = written.slice(0, Math.max(0, split)).trim();
  const text = written.slice(split + 1).trim();
  try {
    if (key === "" || text === "") throw new InputError(FORMS);
    return { key, values: /^[^[{"']*:/.test(text) ? rangeOf(text) : listOf(text) };
  } catch (error) {
    throw new InputError(problemsIn(error, `--vary ${shorten(written, 120)}`));
  }
}

/** Every choice of one value from each axis. The first axis changes fastest. */
export function gridOf(axes: readonly Axis[]): AxisValue[][] {
  const points = axes.reduce((product, { values }) => product * values.length, 1);
  if (points > MAX_SWEEP_POINTS) throw new InputError(`--vary: ${tooMany(points)}`);
  return axes.reduce<AxisValue[][]>(
    (grid, { values }) => values.flatMap((value) => grid.map((point) => [...point, value])),
    [[]],
  );
}

/** Counts in whole units of the last decimal place, so that 0.1 + 0.2 is 0.3. */
function rangeOf(text: string): number[] {
  const parts = text.split(":");
  if (parts.length !== 3) throw new InputError(`a range has three parts. ${FORMS}`);
  const bounds = parts.map(numberOf);
  const decimals = Math.max(...bounds.map(decimalsOf));
  const [from, to, step] = bounds.map((bound) => shifted(bound, decimals));
  if (step === 0) throw new InputError("the step cannot be 0.");
  if ((to - from) * step < 0) {
    const advice = `Swap the ends, or make the step ${-bounds[2]}.`;
    throw new InputError(
      `steps of ${bounds[2]} never lead from ${bounds[0]} to ${bounds[1]}. ${advice}`,
    );
  }
  const points = Math.floor((to - from) / step) + 1;
  if (points > MAX_SWEEP_POINTS) throw new InputError(tooMany(points));
  if (![from, to, step].every(Number.isSafeInteger))
    throw new InputError(
      `its values would need more than ${EXACT_DIGITS} digits. Round the numbers.`,
    );
  return Array.from({ length: points }, (_, i) => shifted(from + i * step, -decimals));
}

function numberOf(text: string): number {
  const number = readNumber(text, false);
  if (number !== undefined) return number;
  throw new InputError(explainComma(text) ?? `${quote(text)} is not a number. ${FORMS}`);
}

function decimalsOf(number: number): number {
  const [digits, exponent] = number.toExponential().split("e");
  return Math.max(0, (digits.split(".")[1] ?? "").length - Number(exponent));
}

/** Moves the decimal point in the text, where multiplying would round. */
function shifted(number: number, places: number): number {
  const [digits, exponent] = number.toExponential().split("e");
  return Number(`${digits}e${Number(exponent) + places}`);
}

function listOf(text: string): AxisValue[] {
  const values = itemsOf(text).map((item) => readNumber(item, false) ?? item.trim());
  if (values.length > MAX_SWEEP_POINTS) throw new InputError(tooMany(values.length));
  if (values.includes("")) throw new InputError(`one of the values is empty. ${FORMS}`);
  const repeated = values.find((value, i) => values.indexOf(value) < i);
  if (repeated === undefined) return values;
  throw new InputError(
    `${repeated} comes twice. Commas part the values, so write 0.5 and not 0,5.`,
  );
}

/** Splits at the commas outside brackets, since a value may itself be a list or a map. */
function itemsOf(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const letter of text) {
    depth += Number("[{".includes(letter)) - Number("]}".includes(letter));
    if (letter === "," && depth <= 0) items.push("");
    else items[items.length - 1] += letter;
  }
  return items;
}

function tooMany(points: number): string {
  const count = Number.isSafeInteger(points) ? points.toLocaleString("en") : "countless";
  const limit = MAX_SWEEP_POINTS.toLocaleString("en");
  return `that makes ${count} points, and the limit is ${limit}. Take fewer values or larger steps.`;
}
