import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { deriveSeed } from "../core/determinism/random.ts";
import { ERGON_VERSION } from "../core/version.ts";
import type { Frame, StepResult, World } from "../core/world.ts";
import {
  MAX_FRAME_BYTES,
  REPLAY_FORMAT,
  type Conduct,
  type MatchResult,
  type TimeLimits,
  type TurnLine,
} from "../replay/format.ts";
import { Recorder, type ReplaySink } from "../replay/recorder.ts";
import { Referee, type MatchSetup } from "../replay/referee.ts";
import { Contestant } from "./contestant.ts";
import type { SimulationControl } from "./control.ts";
import { DEFAULT_LIMITS, identityOf, type Player } from "./player.ts";
import { askAll, conductOf, INTERRUPTED, type Round } from "./round.ts";
import { turnSeenBy } from "./view.ts";

/** What a replay's line tells of a turn, but for its frame and hash, which are costly. */
export interface TurnOutcome extends StepResult, Conduct {
  turn: number;
  /** False if the match ended while its orders were asked for. */
  wasPlayed: boolean;
}

export type TurnListener = (outcome: TurnOutcome, world: World) => void;

export interface MatchSettings {
  seed: number;
  /** Nested overrides of the game's defaults. */
  config?: unknown;
  /** A named config, which goes under `config`. */
  preset?: string;
  limits?: Partial<TimeLimits>;
  /** Takes the replay as it is made. Without it no frames or hashes are worked out. */
  record?: ReplaySink;
  /** Called with 0 before the first turn, and then after every sub-step. It must only look. */
  watch?: (world: World, substep: number) => void;
  /** Called after every turn. It must only look. */
  onTurn?: TurnListener;
  /** For a simulation: pauses, paces and changes it. */
  control?: SimulationControl;
  /** For a simulation, which has no players: how many sub-steps to run. */
  substepLimit?: number;
  /** Stops the match, which then ends as `stopped` with a whole replay. */
  signal?: AbortSignal;
}

const LONGEST_STRETCH_MS = 50;

/** The match loop. */
export class Match {
  private readonly setup: MatchSetup;
  private readonly limits: TimeLimits;
  private readonly referee: Referee;
  private readonly recorder: Recorder | undefined;
  private readonly contestants: Contestant[] = [];
  private lastTurn: StepResult = { events: [], rejected: [] };
  private breathedAt = performance.now();

  constructor(
    private readonly game: Game,
    private readonly players: readonly Player[],
    private readonly settings: MatchSettings,
  ) {
    const { seed, limits = {}, record, substepLimit } = settings;
    this.setup = {
      seed,
      config: game.resolveConfig(settings.config, settings.preset),
      players: players.map(identityOf),
      substepLimit,
    };
    this.limits = {
      turnMs: limits.turnMs ?? DEFAULT_LIMITS.turnMs,
      bankMs: limits.bankMs ?? DEFAULT_LIMITS.bankMs,
      startMs: limits.startMs ?? DEFAULT_LIMITS.startMs,
    };
    this.referee = new Referee(game, this.setup);
    this.recorder = record && new Recorder(record);
  }

  async play(): Promise<MatchResult> {
    let result: MatchResult | null = null;
    try {
      result = await this.playToTheEnd(await this.seatPlayers());
      return result;
    } finally {
      this.settings.control?.attach(undefined);
      await Promise.all(this.contestants.map(async ({ session }) => session.leave?.(result)));
    }
  }

  private async seatPlayers(): Promise<Round> {
    const { game, limits, players } = this;
    const { seed: matchSeed, config } = this.setup;
    players.forEach((entrant, player) => {
      const botSeed = deriveSeed(matchSeed, `seat ${player}`);
      const seat = { game, player, players: players.length, config, limits, matchSeed, botSeed };
      this.contestants.push(new Contestant(entrant.join(seat), seat, this.settings.signal));
    });
    const start = await askAll(this.contestants, players.length, (contestant) =>
      contestant.start(),
    );
    if (start.error) throw start.error;
    return start;
  }

  private async playToTheEnd(start: Round): Promise<MatchResult> {
    const { referee, recorder } = this;
    const { preset } = this.settings;
    const plugins = this.game.plugins.map(({ name }) => name);
    await recorder?.add({
      format: REPLAY_FORMAT,
      game: this.game.name,
      rulesVersion: this.game.rulesVersion,
      version: ERGON_VERSION,
      ...this.setup,
      ...(preset !== undefined && { preset }),
      ...(plugins.length > 0 && { plugins }),
      limits: this.limits,
      frame: this.frame(),
    });
    this.settings.control?.attach(referee.world);
    this.settings.watch?.(referee.world, 0);
    referee.note({ forfeits: start.forfeits });
    let round = start;
    while (referee.ending() === null || round.forfeits.length > 0) {
      round = await this.askForOrders(round);
      if (!(await this.settle(round))) break;
      round = { answers: [], forfeits: [] };
    }
    const result = referee.result(round.halt);
    await recorder?.finish(result);
    if (round.error) throw round.error;
    return result;
  }

  /** `earlier` holds what went wrong at start-up, which counts in the first turn. */
  private async askForOrders(earlier: Round): Promise<Round> {
    const { referee } = this;
    const { signal, control } = this.settings;
    if (control) await control.untilDue(this.game.substeps(this.setup.config), signal);
    if ((signal ?? control) && (await this.wasStopped())) return { ...earlier, halt: INTERRUPTED };
    if (earlier.halt || referee.ending() !== null) return earlier;
    // A player without a clock may hold this thread, so it goes before any clock starts.
    const playing = this.contestants
      .filter(({ seat }) => referee.isPlaying(seat.player))
      .sort((a, b) => Number(a.session.timed) - Number(b.session.timed));
    const round = await askAll(playing, this.players.length, (contestant) =>
      contestant.ask(turnSeenBy(contestant.seat, referee.world, this.lastTurn)),
    );
    round.forfeits.unshift(...earlier.forfeits);
    return round;
  }

  /** Plays and records the turn, unless the round has ended the match. Says whether it did play. */
  private async settle({ answers: orders, forfeits, halt }: Round): Promise<boolean> {
    const { referee, recorder, settings } = this;
    const { world } = referee;
    const { turn } = world;
    const conduct = conductOf(
      this.contestants.map((contestant) => contestant.report()),
      forfeits,
    );
    referee.note(conduct);
    if (halt || referee.ending() !== null) {
      await recorder?.add({ interruption: { turn, ...conduct, halt } });
      settings.onTurn?.({ turn, wasPlayed: false, events: [], rejected: [], ...conduct }, world);
      return false;
    }
    const change = settings.control?.takeChange();
    if (change) world.change(change);
    const watch = settings.watch && ((substep: number): void => settings.watch?.(world, substep));
    this.lastTurn = referee.step(orders, {
      watch,
      events: recorder !== undefined || orders.length > 0,
    });
    if (recorder) {
      const { events, rejected } = this.lastTurn as Pick<TurnLine, "events" | "rejected">;
      await recorder.add({
        turn,
        ...(change && { change }),
        orders,
        hash: world.hash(),
        events,
        rejected,
        frame: this.frame(),
        ...conduct,
      });
    }
    if (settings.onTurn) {
      const { events, rejected } = this.lastTurn;
      settings.onTurn({ turn, wasPlayed: true, events, rejected, ...conduct }, world);
    }
    return true;
  }

  private frame(): Frame {
    const { world } = this.referee;
    const bytes = world.frameBytes();
    if (bytes <= MAX_FRAME_BYTES) return world.frame();
    throw new InputError(
      `A frame of this world would take about ${Math.ceil(bytes / 2 ** 20)} MB, and the limit is ` +
        `${MAX_FRAME_BYTES / 2 ** 20} MB. Run it with no replay and no live page, or make it smaller.`,
    );
  }

  /** Built-in bots never wait, so without a pause now and then a Ctrl-C would never be heard. */
  private async wasStopped(): Promise<boolean> {
    if (performance.now() - this.breathedAt > LONGEST_STRETCH_MS) {
      await new Promise((resume) => setTimeout(resume));
      this.breathedAt = performance.now();
    }
    return this.settings.signal?.aborted === true;
  }
}
