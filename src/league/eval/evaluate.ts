import { addSpending, NOTHING_SPENT, type Spending } from "../../replay/model-record.ts";
import { estimateLeague, sumOfEstimates, type LeagueEstimate } from "../estimate.ts";
import { runLeague } from "../league.ts";
import { parseOptions } from "../options.ts";
import { sum } from "../statistics/pairs.ts";
import type { FirstForfeit, RunReport } from "../summary.ts";
import { boardOf, type Leaderboard } from "./board.ts";
import { beginIn, finishIn, spentIn } from "./folder.ts";
import { leaguesOf, type EvalLeague } from "./leagues.ts";
import type { Manifest } from "./manifest.ts";
import { evalSchema, type EvalOptions } from "./options.ts";
import type { EvalSummary } from "./results.ts";
import { SUITE_GAMES } from "./suite.ts";

export interface EvalResult extends Leaderboard, RunReport {
  /** Every match's seed follows from it. */
  seed: number;
  firstForfeits: FirstForfeit[];
}

type GameResult = EvalSummary & RunReport;

export async function evaluate(given: EvalOptions): Promise<EvalResult> {
  const options = parseOptions("evaluate", evalSchema, given);
  const { manifest, leagues } = await leaguesOf(options);
  const { out } = options;
  const spent = new Map(
    SUITE_GAMES.map((game) => [game, out ? spentIn(out, game) : NOTHING_SPENT]),
  );
  const results = await playInTurn(leagues, manifest, spent, options);
  if (out !== undefined) await finishIn(out, manifest);
  const games = leagues.map(({ game }) => game.name);
  const summaries = results.map((result) => ({ ...result, players: enteredIn(result) }));
  const statuses = results.map(({ status }) => status);
  const isFinished =
    results.length === leagues.length && statuses.every((own) => own === "finished");
  return {
    ...boardOf(manifest.suite, [{ folder: ".", summaries }], games),
    seed: manifest.seed,
    firstForfeits: results.flatMap(({ firstForfeits }) => firstForfeits),
    status: isFinished ? "finished" : options.signal?.aborted ? "interrupted" : "halted",
    played: sum(results.map(({ played }) => played)),
    halts: results.flatMap(({ halts }) => halts),
    spent: totalOf(spent.values(), options),
    out: out ?? null,
  };
}

export async function estimateEvaluation(
  given: EvalOptions,
): Promise<LeagueEstimate & { suite: string }> {
  const { manifest, leagues } = await leaguesOf(parseOptions("evaluate", evalSchema, given));
  const estimates: LeagueEstimate[] = [];
  for (const league of leagues) estimates.push(await estimateLeague(league));
  return { suite: manifest.suite, ...sumOfEstimates(estimates) };
}

/** The games share one limit and one count of progress. `spent` is kept up to date, by game. */
async function playInTurn(
  leagues: EvalLeague[],
  manifest: Manifest,
  spent: Map<string, Spending>,
  options: EvalOptions,
): Promise<GameResult[]> {
  const { out, players, models, signal, onProgress } = options;
  const sizes = leagues.map(({ terms }) => 2 * terms.rounds * terms.ladder.length * players.length);
  const results: GameResult[] = [];
  let hasBegun = false;
  for (const [i, league] of leagues.entries()) {
    const others = [...spent].flatMap(([game, own]) => (game === league.game.name ? [] : own));
    const spentElsewhere = totalOf(others, options);
    const result = await runLeague({
      ...league,
      options: {
        ...league.options,
        models: { ...models, spent: undefined, spentElsewhere },
        onProgress({ seed, done }) {
          // Only now is everything checked, so a refused run leaves the folder as it was.
          if (!hasBegun && out !== undefined) beginIn(out, manifest);
          hasBegun = true;
          onProgress?.({ seed, done: sum(sizes.slice(0, i)) + done, total: sum(sizes) });
        },
      },
    });
    results.push(result);
    spent.set(result.game, result.spent);
    if (signal?.aborted || result.halts.some(({ status }) => status === "stopped")) break;
  }
  return results;
}

function totalOf(parts: Iterable<Spending>, { models }: EvalOptions): Spending {
  return [...parts].reduce(addSpending, models?.spent ?? NOTHING_SPENT);
}

/** A folder's summary also lists those whom earlier runs tested. */
function enteredIn({ players, entrants }: EvalSummary): EvalSummary["players"] {
  return players.filter(({ name }) => entrants.some((entrant) => entrant.name === name));
}
