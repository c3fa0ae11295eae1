// Counts a tournament's matches, for each entrant and for each two that have met.
import { isModel } from "../../players/kinds.ts";
import type { MatchResult, PlayerResult } from "../../replay/format.ts";
import { addSpending, spendingOf } from "../../replay/model-record.ts";
import type { PlanOf, Series } from "../plan.ts";
import { Sample } from "../statistics/intervals.ts";
import { sum } from "../statistics/pairs.ts";
import type { StoredMatch } from "../store/store.ts";

interface Score {
  wins: number;
  draws: number;
  losses: number;
}

/** With more than two seats, a win is a first place alone, and a draw is one that is shared. */
interface Card extends Score {
  forfeits: number;
  rejectedOrders: number;
  /** A model's turns that fell back on default orders. Null for others, as are the next two. */
  unusableAnswers: number | null;
  tokens: number | null;
  /** In US dollars, and null too when the price is unknown. */
  cost: number | null;
}

export interface Tally extends Card {
  /** Its mean score in the game's own points; null with no rated match. */
  meanScore: number | null;
  /** Its mean place in a match, from 1. Only with more than two seats. */
  meanPlace?: number | null;
}

/** How `name` did against `opponent`: a win is a match in which it came ahead. */
export interface HeadToHead extends Score {
  name: string;
  opponent: string;
  /** Of its first win, or else of their first match. */
  replay?: string;
  /** For a gauntlet's tested player: the 95% interval of its share of the points. */
  low?: number;
  high?: number;
}

interface Account {
  card: Card;
  scores: Sample;
  places: Sample;
  sides: Map<string, HeadToHead>;
}

type Outcome = keyof Score;

export class Scoreboard {
  private readonly accounts: Map<string, Account>;
  private readonly sides: HeadToHead[] = [];
  /** For a gauntlet's tested player: how it did against each opponent, by seed. */
  private readonly bySeed = new Map<HeadToHead, Score[]>();

  constructor(private readonly plan: PlanOf<"tournament">) {
    this.accounts = new Map(
      plan.entrants.map((entrant) => {
        const card = blankCard(isModel(entrant) && !plan.published);
        return [
          entrant.name,
          { card, scores: new Sample(), places: new Sample(), sides: new Map() },
        ];
      }),
    );
  }

  /** Before any of its matches is added. */
  seat({ players }: Series): void {
    for (const name of players) {
      const { sides } = this.accountOf(name);
      for (const opponent of players.filter((other) => other !== name && !sides.has(other))) {
        const side = { name, opponent, ...noScore() };
        sides.set(opponent, side);
        this.sides.push(side);
        if (this.plan.gauntlet && name === players[0]) this.bySeed.set(side, []);
      }
    }
  }

  add(match: StoredMatch): void {
    const { players } = match.result;
    for (const [seat, player] of players.entries()) {
      const { card, scores, places, sides } = this.accountOf(player.name);
      card[outcomeOf(match.result, seat)] += 1;
      addFaultsAndCost(card, player);
      scores.add(player.score);
      places.add(player.rank ?? players.length);
      for (const [rival, { name }] of players.entries()) {
        const side = sides.get(name);
        if (side) this.addMeeting(side, outcomeBetween(match.result, seat, rival), match);
      }
    }
  }

  tallyOf(name: string): Tally {
    const { card, scores, places } = this.accountOf(name);
    const meanOf = (sample: Sample): number | null =>
      isRated(card) ? sample.estimate().mean : null;
    const hasPlaces = (this.plan.seats ?? 2) > 2;
    return { ...card, meanScore: meanOf(scores), ...(hasPlaces && { meanPlace: meanOf(places) }) };
  }

  headToHead(): HeadToHead[] {
    return this.sides.map((side) => {
      const seeds = this.bySeed.get(side);
      return seeds ? { ...side, ...intervalOfShare(seeds) } : side;
    });
  }

  private addMeeting(side: HeadToHead, outcome: Outcome, { replay, round }: StoredMatch): void {
    if (side.replay === undefined || (outcome === "wins" && side.wins === 0)) side.replay = replay;
    side[outcome] += 1;
    const seeds = this.bySeed.get(side);
    if (seeds) (seeds[round] ??= noScore())[outcome] += 1;
  }

  private accountOf(name: string): Account {
    return this.accounts.get(name) as Account;
  }
}

/** The share of the points, with a draw as half; nothing before the first match. */
export function shareOf({ wins, draws, losses }: Score): number | undefined {
  return wins + draws + losses > 0 ? (wins + draws / 2) / (wins + draws + losses) : undefined;
}

export function isRated(score: Score): boolean {
  return shareOf(score) !== undefined;
}

function outcomeOf({ winner, players }: MatchResult, seat: number): Outcome {
  if (winner === seat) return "wins";
  return winner === null && players[seat].rank === 1 ? "draws" : "losses";
}

function outcomeBetween({ players }: MatchResult, seat: number, rival: number): Outcome {
  const lead = (players[rival].rank ?? 0) - (players[seat].rank ?? 0);
  if (lead === 0) return "draws";
  return lead > 0 ? "wins" : "losses";
}

/** The list has a gap for each seed that was not played. */
function intervalOfShare(seeds: readonly Score[]): Pick<HeadToHead, "low" | "high"> {
  const shares = new Sample();
  seeds.forEach((score) => shares.add(shareOf(score) ?? 0));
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

function addFaultsAndCost(card: Card, { forfeit, rejectedOrders, model }: PlayerResult): void {
  card.forfeits += forfeit ? 1 : 0;
  card.rejectedOrders += rejectedOrders;
  if (!model) return;
  card.unusableAnswers = (card.unusableAnswers ?? 0) + sum(Object.values(model.unusable));
  const before = { tokens: card.tokens ?? 0, cost: card.cost };
  Object.assign(card, addSpending(before, spendingOf(model)));
}
