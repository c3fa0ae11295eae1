// One game of an evaluation, which is a league: each tested player against each bot of a ladder.
import { InputError } from "../../core/errors.ts";
import type { Identity } from "../../replay/format.ts";
import { seriesOf, type PlanOf } from "../plan.ts";
import type { Records } from "../reporter.ts";
import { MatchLog, type Summary } from "../summary.ts";
import { PINS } from "./pins.ts";
import {
  pointsOfPair,
  ratingOf,
  scoreOf,
  type Calibration,
  type Pair,
  type Score,
} from "./score.ts";
import { SUITE, suiteName } from "./suite.ts";
import { addUp, totalsOf, type Totals } from "./totals.ts";

/** Null until every match is played, since the first to end are no fair sample. */
export type Scored = { [Key in keyof Score]: Score[Key] | null };

export interface GameScore extends Identity, Scored, Totals {}

export interface Rung {
  name: string;
  rating: number;
}

export interface EvalSummary extends Summary {
  suite: string;
  /** The pinned long-run scores of the built-in bots. */
  ladder: Rung[];
  players: GameScore[];
}

export const UNSCORED: Scored = {
  score: null,
  low: null,
  high: null,
  standardError: null,
  degreesOfFreedom: null,
};

/** A score does not depend on the field, so those whom earlier runs finished here are listed too. */
export function summarise({ game, plan, store }: Records<PlanOf<"eval">>): EvalSummary {
  const pins = pinsFor(plan);
  const isEntered = ({ name }: Identity): boolean => plan.entrants.some((own) => own.name === name);
  const entrants = [...plan.entrants, ...store.entrants().filter((each) => !isEntered(each))];
  const botOf = new Map(entrants.map(({ name, source }) => [name, source]));
  const allSeries = seriesOf({ ...plan, entrants });
  const log = new MatchLog();

  function scoreOne(player: Identity): GameScore[] {
    const own = allSeries.filter(({ players }) => players[0] === player.name);
    const rounds = own.map((series) => [...store.wholeRounds(series, 0, plan.rounds)]);
    const isComplete = rounds.every(({ length }) => length === plan.rounds);
    if (!isComplete && !isEntered(player)) return [];
    for (const match of rounds.flat(2)) log.add(match);
    const pairs = rounds.map((meeting) => meeting.map((pair) => pair.map(({ result }) => result)));
    const bots = own.map(({ players }) => botOf.get(players[1]) ?? "");
    const totals = addUp(pairs.flat().flatMap((pair) => pair.map(totalsOf)));
    return [{ ...player, ...(isComplete ? scoreAgainst(bots, pairs, pins) : UNSCORED), ...totals }];
  }

  const players = entrants.filter(({ name }) => !plan.ladder.includes(name)).flatMap(scoreOne);
  const opponents = plan.ladder.map((name) => botOf.get(name) ?? "");
  const ladder = Object.keys(pins.points).map((name) => ({
    name,
    rating: ratingOf(name, opponents, pins),
  }));
  const complete = players.every(({ score }) => score !== null);
  return { ...log.summary(game, plan, complete), suite: plan.suite, ladder, players };
}

function scoreAgainst(bots: string[], meetings: Pair[][], pins: Calibration): Score {
  const points = meetings.map((pairs) => pairs.map((pair) => pointsOfPair(pair, pins.marginScale)));
  return scoreOf(Object.fromEntries(bots.map((bot, i) => [bot, points[i]])), pins);
}

function pinsFor({ suite, game }: PlanOf<"eval">): Calibration {
  if ([suiteName(false), suiteName(true)].includes(suite)) return PINS[game.name];
  throw new InputError(
    `These results are of the suite ${suite}, and this Ergon has ${SUITE.name}. Open them with the Ergon that made them.`,
  );
}
