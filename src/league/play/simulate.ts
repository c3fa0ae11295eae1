import type { MatchOptions } from "../../match/play-match.ts";
import { simulate as run } from "../../match/simulate.ts";
import type { MatchResult } from "../../replay/format.ts";
import { sum } from "../statistics/pairs.ts";
import type { Survey } from "./batch.ts";

/** Plays a match that has no players, whose result alone would say nothing of the world. */
export async function simulate(
  match: MatchOptions,
): Promise<{ result: MatchResult; survey: Survey }> {
  const { game, seed, config, preset, substepLimit: ticks, record, signal } = match;
  const {
    result,
    census,
    ledger: accounts,
  } = await run({ game, seed, config, preset, ticks, record, signal });
  const totals = match.game.causes.map((cause): [string, number] => [
    cause,
    sum(accounts.map(({ flows }) => flows[cause])),
  ]);
  return { result, survey: { census: census.total, ledger: Object.fromEntries(totals) } };
}
