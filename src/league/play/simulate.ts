import type { World } from "../../core/world.ts";
import { playMatch, type MatchOptions } from "../../match/play-match.ts";
import type { MatchResult } from "../../replay/format.ts";
import { sum } from "../statistics/pairs.ts";
import type { Survey } from "./batch.ts";

/** Plays a match that has no players, whose result alone would say nothing of the world. */
export async function simulate(
  match: MatchOptions,
): Promise<{ result: MatchResult; survey: Survey }> {
  let world!: World;
  const result = await playMatch({ ...match, watch: (watched) => (world = watched) });
  const accounts = world.ledger();
  const totals = match.game.causes.map((cause): [string, number] => [
    cause,
    sum(accounts.map(({ flows }) => flows[cause])),
  ]);
  return { result, survey: { census: world.census().total, ledger: Object.fromEntries(totals) } };
}
