import { randomFrom } from "../../core/determinism/random.ts";
import type { PlayerResult } from "../../replay/format.ts";
import { addSpending, spendingOf } from "../../replay/model-record.ts";
import { isModel } from "../../players/kinds.ts";
import { seriesOf, type PlanOf, type Series } from "../plan.ts";
import type { Records } from "../reporter.ts";
import { Sample } from "../statistics/intervals.ts";
import { sum } from "../statistics/pairs.ts";
import { rate, UNPLAYED, type OnStep, type Pairing, type Rating } from "../statistics/ratings.ts";
import type { StoredMatch } from "../store/store.ts";
import { halfPointsOf, MatchLog, type Summary } from "../summary.ts";

interface Score {
  wins: number;
  draws: number;
  losses: number;
}

interface Card extends Score {
  forfeits: number;
  rejectedOrders: number;
  /** A model's turns that fell back on default orders. Null for others, as are the next two. */
  unusableAnswers: number | null;
  tokens: number | null;
  /** In US dollars, and null too when the price is unknown. */
  cost: number | null;
}

export interface Standing extends Rating, Card {
  /** From 1. Equal ratings share a rank, and an entrant with no rated match comes last. */
  rank: number;
  name: string;
  /** Its mean score in the game's own points; null with no rated match. */
  meanScore: number | null;
}

/** How `name` did against `opponent`. */
export interface HeadToHead extends Score {
  name: string;
  opponent: string;
  /** Of its first win, or else of their first match. */
  replay?: string;
  /** For a gauntlet's tested player: the 95% interval of its share of the points. */
  low?: number;
  high?: number;
}

export interface TournamentSummary extends Summary {
  schedule: "round-robin" | "gauntlet";
  /** For each pairing. */
  pairs: number;
  /** Best first. */
  standings: Standing[];
  headToHead: HeadToHead[];
}

const OUTCOMES = ["losses", "draws", "wins"] as const;

export async function standingsOf(
  { game, plan, store }: Records<PlanOf<"tournament">>,
  onStep: OnStep,
): Promise<TournamentSummary> {
  const names = plan.entrants.map(({ name }) => name);
  const cards = plan.entrants.map((entrant) => blankCard(isModel(entrant) && !plan.published));
  const scores = names.map(() => new Sample());
  const log = new MatchLog();
  const headToHead: HeadToHead[] = [];

  function read(series: Series): Pairing {
    const sides = series.seatings.map(([name, opponent]) => ({ name, opponent, ...noScore() }));
    const halfPoints = new Int8Array(plan.rounds).fill(UNPLAYED);
    const [a, b] = series.players.map((name) => names.indexOf(name));
    for (const pair of store.wholeRounds(series, 0, plan.rounds)) {
      halfPoints[pair[0].round] = sum(pair.map(({ result }) => halfPointsOf(result, names[a])));
      for (const match of pair) {
        log.add(match);
        addMatch(match, sides[0], cards[a]);
        addMatch(match, sides[1], cards[b]);
        for (const { name, score } of match.result.players)
          scores[name === names[a] ? a : b].add(score);
      }
    }
    if (plan.gauntlet) Object.assign(sides[0], intervalOfShare(halfPoints));
    headToHead.push(...sides);
    return { a, b, halfPoints };
  }

  // Reading the matches takes about as long as rating them.
  const pairings: Pairing[] = [];
  const allSeries = seriesOf(plan);
  for (const series of allSeries)
    await onStep(Math.floor((50 * pairings.push(read(series))) / allSeries.length), 100);
  const withheld = plan.published?.withheld;
  const seed = withheld ? randomFrom(withheld.bootstrap) : plan.seed;
  const ratings = await rate(names.length, pairings, seed, (done, total) =>
    onStep(50 + Math.floor((50 * done) / total), 100),
  );
  const merits = ratings.map(({ rating }, i) => (isRated(cards[i]) ? rating : -Infinity));
  const standings = ratings.map((own, i) => {
    const rank = 1 + merits.filter((merit) => merit > merits[i]).length;
    const meanScore = isRated(cards[i]) ? scores[i].estimate().mean : null;
    return { rank, name: names[i], ...own, ...cards[i], meanScore };
  });
  return {
    ...log.summary(game, plan, log.matches === 2 * plan.rounds * pairings.length),
    schedule: plan.gauntlet ? "gauntlet" : "round-robin",
    pairs: plan.rounds,
    standings: standings.sort((a, b) => a.rank - b.rank || (a.name < b.name ? -1 : 1)),
    headToHead,
  };
}

/** Finds how one entrant did against another, if they met. */
export function meetingsIn({
  headToHead,
}: TournamentSummary): (name: string, opponent: string) => HeadToHead | undefined {
  const byNames = new Map(
    headToHead.map((each) => [JSON.stringify([each.name, each.opponent]), each]),
  );
  return (name, opponent) => byNames.get(JSON.stringify([name, opponent]));
}

/** The share of the points, with a draw as half; nothing before the first match. */
export function shareOf({ wins, draws, losses }: Score): number | undefined {
  return wins + draws + losses > 0 ? (wins + draws / 2) / (wins + draws + losses) : undefined;
}

export function isRated(score: Score): boolean {
  return shareOf(score) !== undefined;
}

function intervalOfShare(halfPoints: Int8Array): Pick<HeadToHead, "low" | "high"> {
  const shares = new Sample();
  for (const own of halfPoints) if (own !== UNPLAYED) shares.add(own / 4);
  const { low, high } = shares.rate();
  return { low: low ?? 0, high: high ?? 1 };
}

function noScore(): Score {
  return { wins: 0, draws: 0, losses: 0 };
}

function blankCard(forModel: boolean): Card {
  const none = forModel ? 0 : null;
  return {
    ...noScore(),
    forfeits: 0,
    rejectedOrders: 0,
    unusableAnswers: none,
    tokens: none,
    cost: none,
  };
}

function addMatch({ result, replay }: StoredMatch, side: HeadToHead, card: Card): void {
  const outcome = OUTCOMES[halfPointsOf(result, side.name)];
  if (side.replay === undefined || (outcome === "wins" && side.wins === 0)) side.replay = replay;
  side[outcome] += 1;
  card[outcome] += 1;
  for (const player of result.players)
    if (player.name === side.name) addFaultsAndCost(card, player);
}

function addFaultsAndCost(card: Card, { forfeit, rejectedOrders, model }: PlayerResult): void {
  card.forfeits += forfeit ? 1 : 0;
  card.rejectedOrders += rejectedOrders;
  if (!model) return;
  card.unusableAnswers = (card.unusableAnswers ?? 0) + sum(Object.values(model.unusable));
  const before = { tokens: card.tokens ?? 0, cost: card.cost };
  Object.assign(card, addSpending(before, spendingOf(model)));
}
