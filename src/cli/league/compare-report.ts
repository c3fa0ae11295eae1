import { join } from "node:path";
import { findGame } from "../../games/index.ts";
import type { CompareResult } from "../../league/compare/compare.ts";
import type { Evidence } from "../../league/compare/tally.ts";
import { PAIR_OUTCOMES, testText, verdictText } from "../../league/compare/verdict.ts";
import { withoutCredentials } from "../../players/llm/address.ts";
import { headline } from "../../replay/headline.ts";
import { commandLine, table, withOperands } from "../print.ts";
import type { LeagueFlags } from "./flags.ts";

/** The flags that bear on how a match goes, all of which `ergon run` has too. */
const MATCH_FLAGS = [
  "preset",
  "config",
  "set",
  "turnMs",
  "bankMs",
  "metering",
  "compute",
  "computeBank",
  "memoryMb",
  "buildMs",
  "llm",
  "llmBaseUrl",
  "cache",
] as const;

export function describeComparison(result: CompareResult, lossCommand: string | null): string[] {
  const { counts, wins, draws, losses, worstLoss, verdict, complete } = result;
  const [{ name }] = result.entrants;
  const isCutShort = complete && verdict === "inconclusive";
  return [
    [...verdictText(result), ...(isCutShort ? ["Raise --max-pairs to go on."] : [])].join("\n"),
    table([PAIR_OUTCOMES, counts.map(String)], 0),
    `${name} won ${wins}, drew ${draws} and lost ${losses}.\nLog-likelihood ratio ${testText(result)}.`,
    ...(worstLoss && lossCommand
      ? [`Its worst loss: ${headline(worstLoss.result)} To see it again:\n  ${lossCommand}`]
      : []),
  ];
}

/** The `ergon run` that plays the worst loss again. */
export function lossCommandOf(
  { worstLoss, entrants, rulesVersion, game: gameName }: CompareResult,
  game: string,
  flags: LeagueFlags & { sandbox?: boolean },
): string | null {
  if (!worstLoss) return null;
  const { players, seed } = worstLoss.result;
  const seated = players.flatMap(({ name }) =>
    entrants
      .filter((each) => each.name === name)
      .map(({ source }) => (source === name ? name : `${name}=${source}`)),
  );
  const settings = MATCH_FLAGS.flatMap((key) => {
    const flag = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return [flags[key] ?? []]
      .flat()
      .flatMap((value) => (value === false ? `--no-${key}` : [flag, String(value)]));
  });
  const isUsual =
    flags.rules === undefined &&
    (findGame(gameName)?.rulesVersion ?? rulesVersion) === rulesVersion;
  const options = [
    "--seed",
    String(seed),
    ...(isUsual ? [] : ["--rules", String(rulesVersion)]),
    ...settings,
    ...(flags.sandbox ? ["--sandbox"] : []),
  ];
  const words = withOperands([game, ...seated], options);
  return commandLine(["ergon", "run", ...words.map(withoutCredentials)]);
}

export function describeLossReplay({ worstLoss, out }: CompareResult): string[] {
  if (out === null || worstLoss?.replay === undefined) return [];
  const words = ["ergon", "view", ...withOperands([join(out, worstLoss.replay)])];
  return [`Or watch its replay:\n  ${commandLine(words)}`];
}

/** Where the test would stop if the evidence went on growing as it has. */
export function expectedPairs({ pairs, llr, bounds }: Evidence, maxPairs: number): number {
  const expected = Math.ceil((pairs * (llr > 0 ? bounds.upper : bounds.lower)) / llr);
  return expected > 0 ? Math.min(Math.max(expected, pairs), maxPairs) : maxPairs;
}
