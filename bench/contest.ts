// Measures whether a game is worth a contest. The figures are counts, so they repeat exactly.
import { playMatch, type Game, type MatchOptions } from "ergon-arena";
import { median, report } from "./measure.ts";

/** A built-in bot's name, or a function that makes a fresh bot for each match. */
export type Contender = string | (() => (context: never) => unknown);

export interface Contest {
  game: Game;
  /** The default rules if left out. */
  preset?: string;
  /** Each pairing plays seeds from 0 up to this, once in each seat. */
  pairs: number;
  /** From the weakest bot to the strongest. */
  ladder: readonly string[];
  /** Bots that try to break the game, each of which meets the strongest. */
  rivals?: Record<string, Contender>;
  /** The strongest bot without one mechanic, by that mechanic's name. */
  denials?: Record<string, Contender>;
}

interface Outcome {
  /** For the first entrant: 1 for a win, a half for a draw. */
  points: number;
  winner: number | null;
  turns: number;
  reason: string;
  movedLate: boolean;
}

/** A bot whose orders pass through `censor`. It does not know, and so cannot adapt. */
export function denying<Context, Orders>(
  makeBot: () => (context: Context) => Orders | Promise<Orders>,
  censor: (orders: Orders, context: Context) => Orders,
): () => (context: Context) => Promise<Orders> {
  return () => {
    const bot = makeBot();
    return async (context) => censor(await bot(context), context);
  };
}

export async function reportContest(contest: Contest): Promise<void> {
  const { game, preset, pairs, ladder, rivals = {}, denials = {} } = contest;
  const best = ladder[ladder.length - 1];
  console.log(`  ${game.name}, ${preset ?? "default rules"}: ${2 * pairs} matches a pairing`);

  const contested: Outcome[] = [];
  for (let rung = 1; rung < ladder.length; rung++) {
    const outcomes = await playPairs(contest, ladder[rung], ladder[rung - 1]);
    reportScore(`${ladder[rung]} against ${ladder[rung - 1]}`, outcomes);
    if (rung > 1) contested.push(...outcomes);
  }
  for (const [name, rival] of Object.entries(rivals)) {
    reportScore(`${best} against ${name}`, await playPairs(contest, best, rival));
  }
  for (const [mechanic, denied] of Object.entries(denials)) {
    reportScore(
      `${best} without ${mechanic}, against ${best}`,
      await playPairs(contest, denied, best),
    );
  }

  const mirrored = await playSeeds(contest, [best, best], 2 * pairs);
  reportScore(`the first seat, ${best} against itself`, mirrored);
  report(`draws, ${best} against itself`, percent(mirrored, isDraw), "%");
  reportCourse([...contested, ...mirrored]);
  const [empty] = await playSeeds(contest, ["idle", "idle"], 1);
  report(`idle against idle ends (${empty.reason}) after`, empty.turns, "turns");
}

/** The first entrant's score against the second. */
export async function reportPairing(
  contest: Contest,
  what: string,
  first: Contender,
  second: Contender,
): Promise<void> {
  reportScore(what, await playPairs(contest, first, second));
}

/** Each seat's share of the points when one bot takes them all. A draw is shared equally. */
export async function reportSeats(contest: Contest, bot: string, seats: number): Promise<void> {
  const outcomes = await playSeeds(contest, new Array<string>(seats).fill(bot), 2 * contest.pairs);
  for (let seat = 0; seat < seats; seat++) {
    const points = outcomes.map(({ winner }) =>
      winner === null ? 1 / seats : Number(winner === seat),
    );
    reportMean(`seat ${seat} of ${seats}, all ${bot}, ${outcomes.length} matches`, points);
  }
}

/** Over the matches of bots that try to win: the ladder above its first rung, and the mirror. */
function reportCourse(outcomes: readonly Outcome[]): void {
  report("draws among bots that try to win", percent(outcomes, isDraw), "%");
  report(
    "the lead changes size in the last quarter",
    percent(outcomes, ({ movedLate }) => movedLate),
    "%",
  );
  report(
    "ends before the turn limit",
    percent(outcomes, ({ reason }) => reason !== "turn-limit"),
    "%",
  );
  report("median length", median(outcomes.map(({ turns }) => turns)), "turns");
}

function reportScore(what: string, outcomes: readonly Outcome[]): void {
  reportMean(
    what,
    outcomes.map(({ points }) => points),
  );
}

function reportMean(what: string, points: readonly number[]): void {
  const mean = points.reduce((sum, value) => sum + value) / points.length;
  const squares = points.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const margin = (1.96 * Math.sqrt(squares)) / points.length;
  report(what, 100 * mean, margin > 0 ? `% ± ${(100 * margin).toFixed(0)}` : "%");
}

function isDraw({ winner }: Outcome): boolean {
  return winner === null;
}

function percent(outcomes: readonly Outcome[], test: (outcome: Outcome) => boolean): number {
  return (100 * outcomes.filter(test).length) / outcomes.length;
}

async function playPairs(
  contest: Contest,
  first: Contender,
  second: Contender,
): Promise<Outcome[]> {
  const home = await playSeeds(contest, [first, second], contest.pairs);
  const away = await playSeeds(contest, [second, first], contest.pairs);
  return [...home, ...away.map((outcome) => ({ ...outcome, points: 1 - outcome.points }))];
}

async function playSeeds(
  { game, preset }: Contest,
  entrants: readonly Contender[],
  seeds: number,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let seed = 0; seed < seeds; seed++) {
    const leads: number[] = [];
    const { winner, reason, players } = await playMatch({
      game,
      preset,
      seed,
      players: entrants.map((entrant) =>
        typeof entrant === "string" ? entrant : (entrant() as MatchOptions["players"][number]),
      ),
      record(line) {
        if ("frame" in line) leads.push(line.frame.scores[0] - line.frame.scores[1]);
      },
    });
    const forfeit = players.find((player) => player.forfeit)?.forfeit;
    if (forfeit) throw new Error(`A bot forfeited on seed ${seed}: ${JSON.stringify(forfeit)}`);
    const turns = leads.length - 1;
    const movedLate = leads.slice(Math.floor(0.75 * turns)).some((lead) => lead !== leads[turns]);
    const points = winner === null ? 0.5 : Number(winner === 0);
    outcomes.push({ points, winner, turns, reason, movedLate });
  }
  return outcomes;
}
