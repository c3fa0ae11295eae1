import { rounded } from "../core/data.ts";
import type { Game } from "../core/game.ts";
import type { StepOptions, StepResult, World } from "../core/world.ts";
import type { Conduct, Halt, Header, MatchResult, PlayerResult } from "./format.ts";
import { addModelTurn } from "./model-record.ts";
import { ranksOf, winnerOf } from "./ranks.ts";

export type MatchSetup = Pick<Header, "seed" | "config" | "players" | "substepLimit">;

type ScoreCard = Pick<PlayerResult, "name" | "rejectedOrders" | "forfeit" | "compute" | "model">;

/**
 * Keeps a match's world and score card, and says when it is over. A live match and the check of
 * its replay both go through here, so they cannot judge differently.
 */
export class Referee {
  readonly world: World;
  readonly config: unknown;
  private readonly cards: ScoreCard[];
  private substepsLeft: number;

  constructor(
    private readonly game: Game,
    private readonly setup: MatchSetup,
  ) {
    const { seed, players } = setup;
    this.config = game.resolveConfig(setup.config);
    this.world = game.create({ seed, config: this.config, players: players.length });
    this.cards = players.map(({ name }) => ({ name, rejectedOrders: 0, forfeit: null }));
    this.substepsLeft = setup.substepLimit ?? Infinity;
  }

  isPlaying(player: number): boolean {
    return this.cards[player]?.forfeit === null;
  }

  note({ forfeits, reports }: Conduct): void {
    for (const { player, cause, detail } of forfeits ?? []) {
      this.cards[player].forfeit = { turn: this.world.turn, cause, detail };
    }
    reports?.forEach(({ compute, model }, player) => {
      const card = this.cards[player];
      if (compute !== undefined) card.compute = addCompute(card.compute, compute);
      if (model) card.model = addModelTurn(card.model, model);
    });
  }

  step(orders: readonly unknown[], options: Omit<StepOptions, "substeps"> = {}): StepResult {
    const substeps = Math.min(this.game.substeps(this.config), this.substepsLeft);
    const played = this.world.step(orders, {
      watch: options.watch,
      events: options.events,
      substeps,
    });
    this.substepsLeft -= substeps;
    for (const { player } of played.rejected) this.cards[player].rejectedOrders += 1;
    return played;
  }

  /** Why the match is over, or null while it goes on. */
  ending(): string | null {
    const playing = this.cards.filter(({ forfeit }) => forfeit === null).length;
    if (playing < Math.min(2, this.cards.length)) return "forfeit";
    if (this.setup.substepLimit === undefined) return this.world.ending();
    return this.substepsLeft > 0 ? null : "tick-limit";
  }

  result(halt?: Halt): MatchResult {
    const { world, cards, game } = this;
    const scores = world.scores();
    const ledgers = world.ledger();
    const standings = cards.map(({ forfeit }, i) => ({
      score: scores[i],
      turnsLasted: forfeit?.turn ?? Infinity,
    }));
    const ranks = halt ? [] : ranksOf(standings, game.drawMargin);
    return {
      game: game.name,
      seed: this.setup.seed,
      turns: world.turn,
      ...(halt ?? { status: "finished", reason: this.ending() ?? "" }),
      winner: winnerOf(standings, ranks),
      hash: world.hash(),
      players: cards.map(({ name, ...card }, i) => {
        return { name, score: scores[i], rank: ranks[i] ?? null, ...card, ledger: ledgers[i] };
      }),
    };
  }
}

function addCompute(
  { total, peak }: ScoreCard["compute"] = { total: 0, peak: 0 },
  units: number,
): ScoreCard["compute"] {
  return { total: rounded(total + units), peak: Math.max(peak, units) };
}
