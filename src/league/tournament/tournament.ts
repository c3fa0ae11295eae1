import { InputError } from "../../core/errors.ts";
import { requireSeats } from "../../core/game.ts";
import { givenGame } from "../../files/game-module.ts";
import { Bench } from "../entries/bench.ts";
import { fieldOf, type Skipped } from "../entries/field.ts";
import { entriesIn } from "../entries/folder.ts";
import { requireFewEnough, runLeague, type League } from "../league.ts";
import { DEFAULT_PAIRS, MAX_ENTRANTS, MAX_RANKED_MATCHES } from "../limits.ts";
import { parseOptions } from "../options.ts";
import type { PlanOf } from "../plan.ts";
import { scenarioOf } from "../scenario.ts";
import type { RunReport } from "../summary.ts";
import { tournamentSchema, type TournamentOptions } from "./options.ts";
import { tournamentReporter } from "./reporter.ts";
import { stagesOf } from "./stages.ts";
import type { TournamentSummary } from "./standings.ts";
import { matchesIn, type Format } from "./tables.ts";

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
    ? await fieldOf(
        { ...options, skipBroken },
        { game, config: terms.config, seats: terms.seats ?? 2 },
      )
    : undefined;
  const bench = new Bench(options.onNotice);
  const result = await runLeague({
    ...league,
    options: { ...options, players: field?.players ?? options.players },
    entrants: field?.entrants,
    schedule: (plan, store) => ({
      stages: stagesOf(plan, store),
      matches: matchesIn(plan, plan.entrants.length),
      bench,
      forfeitsBadSetUp: isContest,
    }),
  });
  return { ...result, skipped: field?.skipped ?? [], benched: bench.names };
}

export async function tournamentLeague(
  given: TournamentOptions,
): Promise<League<PlanOf<"tournament">, TournamentSummary>> {
  const options = parseOptions("tournament", tournamentSchema, given);
  const { pairs = DEFAULT_PAIRS, gauntlet = false, sandbox = true, entries, swiss } = options;
  const handedIn = entries === undefined ? [] : entriesIn(entries, options.out);
  const players = [...options.players, ...handedIn];
  const base = await givenGame(options.game);
  const { seats = Math.max(2, base.seats.min) } = options;
  requireSeats(base, seats);
  const format = { rounds: pairs, gauntlet, seats: seats > 2 ? seats : undefined, swiss };
  requirePlayable(format, players.length);
  const { game, config } = await scenarioOf({ ...options, game: base }, seats);
  return {
    game,
    options: { ...options, players, sandbox },
    terms: { command: "tournament", config, ...format },
    reporter: tournamentReporter,
    onSummarising: options.onRating,
  };
}

function requirePlayable(format: Format, entrants: number): void {
  const { seats = 2, gauntlet, swiss } = format;
  if (gauntlet && swiss !== undefined)
    throw new InputError("A tournament is either a gauntlet or Swiss. Leave out one of the two.");
  if (entrants < seats || entrants > MAX_ENTRANTS)
    throw new InputError(
      `A tournament takes from ${seats} to ${MAX_ENTRANTS} players, not ${entrants}.`,
    );
  const isRanked = seats > 2 || swiss !== undefined;
  requireFewEnough(
    matchesIn(format, entrants),
    "Lower --pairs.",
    isRanked ? MAX_RANKED_MATCHES : undefined,
  );
}
