// The flags that several commands share.
import { InvalidArgumentError, type Command } from "commander";
import type { Game } from "../core/game.ts";
import { loadGame } from "../files/game-module.ts";
import { loadScenario } from "../files/scenario.ts";
import { explainComma, readNumber } from "../files/settings/numbers.ts";
import { DEFAULT_LIMITS } from "../match/player.ts";
import { warn } from "./print.ts";

export const GAME_HELP = "duel, salvage, forage, or the path of a game of your own";

export interface ConfigFlags {
  rules?: number;
  preset?: string;
  config?: string;
  set?: string[];
}

export interface ClockFlags {
  turnMs?: number;
  bankMs?: number;
}

export interface CommonFlags extends ConfigFlags {
  seed?: number;
  json?: boolean;
}

export function withExamples(command: Command, ...examples: string[]): Command {
  const heading = examples.length === 1 ? "Example" : "Examples";
  return command.addHelpText(
    "after",
    `\n${heading}:\n${examples.map((line) => `  ${line}`).join("\n")}`,
  );
}

export function withConfigFlags(command: Command): Command {
  return command
    .option(
      "--rules <n>",
      "the version of the game's rules (default: the newest, or the one that an --out folder began with)",
      wholeNumber(0),
    )
    .option("--preset <name>", "a named config, such as contest or short", onlyOnce)
    .option("--config <file>", "a YAML or JSON file of settings to change", onlyOnce)
    .option("--set <key.path=value>", "change one setting; may be repeated", collect);
}

/** The config's flags, `--seed` and `--json`. */
export function withCommonFlags(command: Command): Command {
  command.option(
    "--seed <n>",
    "the seed, to repeat a run (default: a large random one)",
    wholeNumber(0),
  );
  return withJsonFlag(withConfigFlags(command));
}

export function withJsonFlag(command: Command): Command {
  return command.option("--json", "print one JSON document and nothing else");
}

export function withClockFlags(command: Command): Command {
  const { turnMs, bankMs } = DEFAULT_LIMITS;
  return command
    .option(
      "--turn-ms <n>",
      `a bot's time limit for each turn (default: ${turnMs})`,
      wholeNumber(0),
    )
    .option(
      "--bank-ms <n>",
      `a bot's reserve of time for slow turns, for the whole match (default: ${bankMs})`,
      wholeNumber(0),
    );
}

/** The game that was named, under the rules, plug-ins and config that the flags ask for. */
export async function scenarioFrom(
  gameName: string,
  { rules, preset, config: file, set }: ConfigFlags,
  players?: number,
): Promise<{ game: Game; config: unknown }> {
  const sources = { rules, preset, file, set, players };
  return loadScenario(await loadGame(gameName), {
    ...sources,
    warn: (message) => warn(`Warning: ${message}`),
  });
}

/** 53 bits, which is too many for a bot to find by trying them against the set-up. */
export function drawSeed(): number {
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function onlyOnce(value: string, earlier?: string): string {
  if (earlier === undefined) return value;
  throw new InvalidArgumentError("It may be given only once.");
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = readNumber(text, true);
    if (value !== undefined && Number.isInteger(value) && value >= min && value <= max)
      return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function decimal(min: number, max = Infinity): (text: string) => number {
  return (text) => {
    const value = readNumber(text, false);
    if (value !== undefined && value >= min && value <= max) return value;
    const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(explainComma(text) ?? `Give a number ${range}.`);
  };
}
