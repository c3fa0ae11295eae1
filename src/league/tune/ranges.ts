// `--param name=from:to` and `--param name=from:to:step`.
import type { Params } from "../../core/bot.ts";
import { InputError } from "../../core/errors.ts";
import { figure, quote, shorten } from "../../core/wording.ts";
import { explainComma, readNumber } from "../../files/settings/numbers.ts";
import { paramsSchema } from "../../players/params.ts";
import { clamp } from "../statistics/pairs.ts";

export interface Range {
  name: string;
  from: number;
  to: number;
  step: number;
}

const FORMS = "Write name=from:to, such as caution=0:1, or name=from:to:step, such as depth=1:8:1.";
/** Without a step, a range has at least 10 to the power of this many values. */
const DIGITS = 3;
/** Beyond these, a double cannot tell a range's values apart. */
const LARGEST = 1e15;
const NARROWEST_SHARE = 1e-6;

export function parseRanges(written: readonly string[]): Range[] {
  const ranges = written.map(parseRange);
  const repeated = ranges.find(
    ({ name }, i) => ranges.findIndex((other) => other.name === name) < i,
  );
  if (repeated) throw new InputError(`--param names ${repeated.name} twice. Give each once.`);
  return ranges;
}

function parseRange(written: string): Range {
  const refuse = (cause: string): InputError =>
    new InputError(`--param ${shorten(written, 120)}: ${cause}`);
  const [, name = "", text = ""] = /^\s*(.*?)\s*=(.*)$/s.exec(written) ?? [];
  const parts = text.split(":");
  if (parts.length < 2 || parts.length > 3) throw refuse(FORMS);
  if (!paramsSchema.keyType.safeParse(name).success)
    throw refuse(`${quote(name)} is not a parameter's name. ${FORMS}`);
  const numbers = parts.map((part) => {
    const number = readNumber(part, false);
    if (number !== undefined) return number;
    throw refuse(explainComma(part) ?? `${quote(part)} is not a number. ${FORMS}`);
  });
  const [from, to] = numbers;
  if (from >= to) throw refuse(`the range is empty. ${from > to ? "Swap its ends." : FORMS}`);
  const size = Math.max(-from, to);
  if (size > LARGEST || to - from < Math.max(size * NARROWEST_SHARE, 1 / LARGEST))
    throw refuse(
      "its values would need too many digits. Let the bot scale or shift a plainer number.",
    );
  const step = numbers.at(2) ?? Number(`1e${Math.floor(Math.log10(to - from)) - DIGITS}`);
  if (step <= 0 || step > Number(figure(to - from)))
    throw refuse(`the step must be above 0, and at most ${figure(to - from)}.`);
  return { name, from, to, step };
}

/** The allowed value nearest to a place in the range, from 0 to 1. */
export function valueAt({ from, to, step }: Range, place: number): number {
  const steps = Number(figure((to - from) / step));
  const value = from + clamp(Math.round(place * steps), 0, Math.floor(steps)) * step;
  // The sum has noise in the last digits of its terms, which would show where they cancel.
  const decimals = 12 - Math.ceil(Math.log10(Math.max(-from, to)));
  return Number(value.toFixed(Math.max(0, decimals))) + 0;
}

export function placeOf({ from, to }: Range, value: number): number {
  return (value - from) / (to - from);
}

/** The value that the bot was entered with, or else the middle of the range. */
export function startOf(range: Range, given: Params = {}): number {
  const { name, from, to } = range;
  if (!Object.hasOwn(given, name)) return valueAt(range, 0.5);
  const value = given[name];
  if (typeof value === "number" && value >= from && value <= to) return value;
  throw new InputError(
    `The bot starts with ${name}=${value}, which is not in --param ${name}=${from}:${to}. Change one of them.`,
  );
}
