import { deriveSeed } from "../core/determinism/random.ts";
import { ServiceError } from "../core/errors.ts";
import type { StepResult } from "../core/world.ts";
import { Contestant } from "../match/contestant.ts";
import { plainOrders } from "../match/plain-orders.ts";
import { Forfeit, type TurnView } from "../match/player.ts";
import { askAll, conductOf, INTERRUPTED, type Round } from "../match/round.ts";
import { turnSeenBy } from "../match/view.ts";
import type { Conduct, MatchResult, Report } from "../replay/format.ts";
import { Referee } from "../replay/referee.ts";
import { drawLineUp, type LineUp } from "./line-up.ts";
import { endOf, outcomeOf, type EpisodeEnd, type EpisodeStart } from "./outcome.ts";
import type { TrainingSetup } from "./setup.ts";

/** What the players gave in one turn, from which its replay can be made. */
export interface PlayedTurn {
  orders: unknown[];
  conduct: Conduct;
}

const NO_REPORT: Report = {};

/**
 * A match that waits for its learners' orders in each turn. It has the match loop's referee and
 * seeds, so the same orders give the same match.
 */
export class Episode {
  readonly lineUp: LineUp;
  readonly history: PlayedTurn[] = [];
  /** No opponent has to be started or waited for. */
  readonly isImmediate: boolean;
  /** By learner, for the last turn. */
  rewards: number[];
  end: EpisodeEnd | undefined;
  private readonly returns: number[];
  private readonly referee: Referee;
  private readonly opponents: Contestant[] = [];
  private state: { turn: number };
  private views: unknown[] = [];
  private last: StepResult = { events: [], rejected: [] };
  private result: MatchResult | null = null;
  /** What went wrong at start-up, which counts in the first turn. */
  private earlyForfeits: Round["forfeits"] = [];

  constructor(
    private readonly setup: TrainingSetup,
    readonly world: number,
    readonly seed: number,
  ) {
    const { game, config, players, limits } = setup;
    this.lineUp = drawLineUp(setup, seed);
    const { seats, opponents, identities } = this.lineUp;
    this.referee = new Referee(game, { seed, config, players: identities });
    this.state = this.referee.world.snapshot();
    this.rewards = seats.map(() => 0);
    this.returns = seats.map(() => 0);
    this.isImmediate = opponents.every((opponent) => opponent?.isImmediate ?? true);
    opponents.forEach((opponent, player) => {
      if (!opponent) return;
      const botSeed = deriveSeed(seed, `seat ${player}`);
      const seat = { game, player, players, config, limits, matchSeed: seed, botSeed };
      this.opponents.push(new Contestant(opponent.player.join(seat), seat, undefined));
    });
  }

  get start(): EpisodeStart {
    const { world, seed, lineUp } = this;
    return { world, seed, seats: lineUp.seats, players: lineUp.identities.map(({ name }) => name) };
  }

  /** What a seat may know of the state. Nobody may change it. */
  view(player: number): unknown {
    return (this.views[player] ??= this.setup.game.view(this.state, player, this.setup.config));
  }

  /** A seat's view, with what it learns of the last turn. */
  turnSeenBy(player: number): TurnView {
    const { game, config, limits } = this.setup;
    const { events, rejected } = this.last;
    return {
      turn: this.state.turn,
      state: this.view(player),
      events: game.viewEvents(events, player, config),
      rejected: rejected.filter((rejection) => rejection.player === player),
      bankMs: limits.bankMs,
    };
  }

  async startOpponents(): Promise<void> {
    const round = await askAll(this.opponents, this.setup.players, (each) => each.start());
    this.earlyForfeits = unlessHalted(round).forfeits;
    this.referee.note({ forfeits: round.forfeits });
  }

  /** Plays a turn with these orders, by learner. */
  async step(orders: readonly unknown[]): Promise<void> {
    const { referee, last } = this;
    // A player without a clock may hold this thread, so it goes before any clock starts.
    const playing = this.opponents
      .filter(({ seat }) => referee.isPlaying(seat.player) && referee.ending() === null)
      .sort((a, b) => Number(a.session.timed) - Number(b.session.timed));
    const round = await askAll(playing, this.setup.players, (each) =>
      each.ask(turnSeenBy(each.seat, referee.world, last)),
    );
    round.forfeits.unshift(...this.earlyForfeits.splice(0));
    this.settle(unlessHalted(round), orders);
    if (this.end) await this.close();
  }

  /** The same as `step`, for an episode that is immediate. */
  stepAtOnce(orders: readonly unknown[]): void {
    const round: Round = {
      answers: new Array<unknown>(this.setup.players).fill(null),
      forfeits: [],
    };
    for (const { seat, session } of this.opponents) {
      const { player } = seat;
      if (!this.referee.isPlaying(player)) continue;
      try {
        round.answers[player] = plainOrders(session.act(this.turnSeenBy(player)));
      } catch (error) {
        if (!(error instanceof Forfeit)) throw error;
        round.forfeits.push({ player, cause: error.cause, detail: error.message });
      }
    }
    this.settle(round, orders);
  }

  async close(): Promise<void> {
    const leaving = this.opponents.splice(0);
    await Promise.all(leaving.map(async ({ session }) => session.leave?.(this.result)));
  }

  private settle({ answers: orders, forfeits }: Round, given: readonly unknown[]): void {
    const { referee, state: before } = this;
    this.lineUp.seats.forEach((seat, learner) => (orders[seat] = plainOrders(given[learner])));
    const reports = orders.map(() => NO_REPORT);
    for (const opponent of this.opponents) reports[opponent.seat.player] = opponent.report();
    const conduct = conductOf(reports, forfeits);
    referee.note(conduct);
    this.history.push({ orders, conduct });
    const isPlayed = referee.ending() === null;
    if (isPlayed) {
      this.last = referee.step(orders, { events: this.setup.wantsEvents });
      this.state = referee.world.snapshot();
      this.views = [];
    }
    if (referee.ending() !== null) this.result = referee.result();
    else if (this.state.turn >= this.setup.maxTurns) this.result = referee.result(INTERRUPTED);
    this.rewards = this.lineUp.seats.map((seat) => (isPlayed ? this.rewardOf(seat, before) : 0));
    this.rewards.forEach((reward, learner) => (this.returns[learner] += reward));
    if (this.result) this.end = endOf(this.start, this.result, this.returns);
  }

  private rewardOf(seat: number, before: unknown): number {
    const { result, state: after } = this;
    const { encoder, players } = this.setup;
    const outcome = result ? outcomeOf(result, seat) : 0;
    if (encoder) return encoder.reward({ before, after, outcome }, seat);
    return players === 1 && result ? result.players[0].score : outcome;
  }
}

function unlessHalted(round: Round): Round {
  if (round.error) throw round.error;
  if (round.halt) throw new ServiceError(round.halt.detail);
  return round;
}
