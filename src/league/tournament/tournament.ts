import { InputError } from "../../core/errors.ts";
import { Bench } from "../entries/bench.ts";
import { fieldOf, type Skipped } from "../entries/field.ts";
import { entriesIn } from "../entries/folder.ts";
import { requireFewEnough, runLeague, type League } from "../league.ts";
import { DEFAULT_PAIRS, MAX_ENTRANTS } from "../limits.ts";
import { parseOptions } from "../options.ts";
import type { PlanOf } from "../plan.ts";
import { scenarioOf } from "../scenario.ts";
import type { RunReport } from "../summary.ts";
import { tournamentSchema, type TournamentOptions } from "./options.ts";
import { tournamentReporter } from "./reporter.ts";
import type { TournamentSummary } from "./standings.ts";

export type TournamentResult = TournamentSummary & RunReport & Absences;

interface Absences {
  /** The entries that `skipBroken` left out. */
  skipped: Skipped[];
  /** Those whose remaining matches this run counted as losses, since they kept failing to start. */
  benched: string[];
}

export async function tournament(given: TournamentOptions): Promise<TournamentResult> {
  const league = await tournamentLeague(given);
  const { game, options, terms } = league;
  const { entries, skipBroken = false } = given;
  const isContest = entries !== undefined || skipBroken;
  const field = isContest
    ? await fieldOf({ ...options, skipBroken }, { game, config: terms.config, seats: 2 })
    : undefined;
  const bench = new Bench(options.onNotice);
  const result = await runLeague({
    ...league,
    options: { ...options, players: field?.players ?? options.players },
    entrants: field?.entrants,
    schedule: () => ({ bench, forfeitsBadSetUp: isContest }),
  });
  return { ...result, skipped: field?.skipped ?? [], benched: bench.names };
}

export async function tournamentLeague(
  given: TournamentOptions,
): Promise<League<PlanOf<"tournament">, TournamentSummary>> {
  const options = parseOptions("tournament", tournamentSchema, given);
  const { pairs = DEFAULT_PAIRS, gauntlet = false, sandbox = true, entries, onRating } = options;
  const handedIn = entries === undefined ? [] : entriesIn(entries, options.out);
  const players = [...options.players, ...handedIn];
  const entrants = players.length;
  if (entrants < 2 || entrants > MAX_ENTRANTS)
    throw new InputError(`A tournament takes from 2 to ${MAX_ENTRANTS} players, not ${entrants}.`);
  const pairings = gauntlet ? entrants - 1 : (entrants * (entrants - 1)) / 2;
  requireFewEnough(2 * pairs * pairings, "Lower --pairs.");
  const { game, config } = await scenarioOf(options, 2);
  return {
    game,
    options: { ...options, players, sandbox },
    terms: { command: "tournament", config, rounds: pairs, gauntlet },
    reporter: tournamentReporter,
    onSummarising: onRating,
  };
}
