// A bot's parameters: how they are written, and the variant of a bot that they make.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";
import type { Params } from "../core/bot.ts";
import { sha256Hex } from "../core/determinism/hash.ts";
import { InputError } from "../core/errors.ts";
import { parseOrThrow } from "../core/schema/problems.ts";
import { quote } from "../core/wording.ts";
import type { Player } from "../match/player.ts";
import type { Entrant } from "./entrant.ts";
import { isBotFromFiles } from "./kinds.ts";
import { plainName } from "./plain-name.ts";

const KEY = /^(?!__proto__$)[\p{L}_][\p{L}\p{N}_.-]*$/u;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const COMMAND = /^(cmd),([^:]*)(:.*)$/is;
const NEVER_SPLIT = /^(cmd|llm|replay):/i;

export const paramsSchema = z.record(
  z.string().regex(KEY, "must start with a letter, and hold only letters, digits, _, - and ."),
  z.union([z.number(), z.string(), z.boolean()]),
);

/** Parts `./bot.ts,caution=0.8`, or `cmd,caution=0.8:…`. A path that exists is never split. */
export function splitParams(written: string, folder = "."): { player: string; params: Params } {
  const [, prefix, list, line] = COMMAND.exec(written) ?? [];
  if (prefix) return { player: prefix + line, params: parseParams(list, written) };
  const end = NEVER_SPLIT.test(written) ? written.length : endOfPath(written, folder);
  if (end === written.length) return { player: written, params: {} };
  return { player: written.slice(0, end), params: parseParams(written.slice(end + 1), written) };
}

/** The same bot, frozen or hosted, with these parameters over its own. Nothing is built again. */
export function withParams<Bot extends Entrant | Player>(bot: Bot, changes: Params): Bot {
  const params = { ...bot.params, ...parseOrThrow(paramsSchema, changes, `${bot.name}'s params`) };
  if (Object.keys(params).length === 0) return bot;
  if (!isBotFromFiles(bot)) {
    throw new InputError(
      `${quote(bot.source)} takes no parameters. Only a bot of your own does, as in ./bot.ts,caution=0.8.`,
    );
  }
  const base = bot.base ?? { source: bot.source, hash: bot.hash };
  const sorted = Object.entries(params).sort(([a], [b]) => (a < b ? -1 : 1));
  const suffix = suffixOf(params);
  const variant: Bot = {
    ...bot,
    name: bot.name.replace(suffixOf(bot.params), "") + suffix,
    source: NEVER_SPLIT.test(base.source)
      ? base.source.replace(":", () => `${suffix}:`)
      : base.source + suffix,
    hash: sha256Hex(JSON.stringify([base.hash, sorted])),
    params,
    base,
  };
  if ("join" in variant && "join" in bot)
    variant.join = (seat) => bot.join({ ...seat, params: seat.params ?? params });
  return variant;
}

function suffixOf(params: Params = {}): string {
  return plainName(
    Object.entries(params)
      .map(([key, value]) => `,${key}=${value}`)
      .join(""),
  );
}

/** Where the longest path that exists ends. With none, a missing file is named without the rest. */
function endOfPath(written: string, folder: string): number {
  const commas = [...written.matchAll(/(?<=.),/gs)].map(({ index }) => index);
  const existing = [...commas, written.length].findLast((end) =>
    existsSync(resolve(folder, written.slice(0, end))),
  );
  return existing ?? /(?<=.)(,[^,=\\/]+=[^,]*)+$/s.exec(written)?.index ?? written.length;
}

function parseParams(list: string, written: string): Params {
  const params = new Map<string, Params[string]>();
  const refuse = (cause: string): InputError => new InputError(`${written}: ${cause}`);
  for (const pair of list.split(",")) {
    const [, key = "", text = ""] = /^\s*(.*?)\s*=\s*(.*?)\s*$/s.exec(pair) ?? [];
    if (params.size > 0 && /^\d+$/.test(pair))
      throw refuse("a comma starts the next parameter. Write a decimal point, as in caution=0.8.");
    if (!KEY.test(key) || text === "")
      throw refuse(`${quote(pair)} is not a parameter. Write name=value, as in caution=0.8.`);
    if (params.has(key)) throw refuse(`the parameter ${quote(key)} is given twice. Remove one.`);
    if (NUMBER.test(text) && !Number.isFinite(Number(text)))
      throw refuse(`${quote(pair)} is too large for a number.`);
    params.set(key, valueOf(text));
  }
  return Object.fromEntries(params);
}

function valueOf(text: string): Params[string] {
  if (NUMBER.test(text)) return Number(text) + 0;
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : text;
}
