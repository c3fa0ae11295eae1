// Plays the rules for a process. That happens in a worker, which can be timed, capped and ended: a
// bot chooses the state, and one made to be costly would otherwise hold up its opponent, or Ergon.
import { isInputError, messageOf } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import { sourceOf, type GameSource } from "../../../files/game-module.ts";
import type { Load, LoadWatch } from "../../../match/load.ts";
import type { Seat } from "../../../match/player.ts";
import type { SimulateRequest } from "../process/reply.ts";
import { WorkerPool } from "../script/pool.ts";
import { newBundleId, type ModelRequest, type Question } from "../script/wire.ts";
import type { ScriptWorker } from "../script/worker.ts";
import { answerSimulate, refusal, type Simulated } from "./answer.ts";
import { simulateFor } from "./model.ts";

/** One seat's forward model. It is asked one thing at a time. */
export interface Simulator {
  /** `line` is the request as the bot wrote it. */
  answer(
    request: SimulateRequest,
    line: string,
    turnState: unknown,
  ): Simulated | Promise<Simulated>;
  /** Counts its work in this turn as the bot's own. */
  watchLoad(bot: LoadWatch): LoadWatch;
  close(): Promise<void>;
}

/** A hosted bot's simulators. They cost nothing until the bot first asks. */
export class Simulators {
  readonly id = newBundleId();
  private readonly source: GameSource | undefined;
  private pool: WorkerPool | undefined;

  constructor(
    private readonly game: Game,
    private readonly memoryMb: number,
  ) {
    try {
      this.source = sourceOf(game);
    } catch (error) {
      if (!isInputError(error)) throw error;
    }
  }

  forSeat(seat: Seat): Simulator {
    if (this.source) return new WorkerSimulator(this, this.source, seat);
    // A game that was defined in this very program cannot be sent to a worker.
    const model = simulateFor(this.game, seat);
    return {
      answer: (request, _line, state) => answerSimulate(model, request, state),
      watchLoad: (bot) => bot,
      close: () => Promise.resolve(),
    };
  }

  take(): ScriptWorker {
    this.pool ??= WorkerPool.join();
    return this.pool.take({ role: "simulator", memoryMb: this.memoryMb, mayConnect: false });
  }

  async giveBack(worker: ScriptWorker): Promise<void> {
    await (this.pool && worker.isIdle ? this.pool.giveBack(worker) : worker.stop());
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.leave();
  }
}

class WorkerSimulator implements Simulator {
  private worker: ScriptWorker | undefined;
  private starting: Promise<unknown> | undefined;
  private closing: Promise<void> | undefined;
  private sentState: unknown;
  private load: LoadWatch | undefined;
  private setUp: { fromMs: number; toMs?: number } | undefined;

  constructor(
    private readonly simulators: Pick<Simulators, "id" | "take" | "giveBack">,
    private readonly game: GameSource,
    private readonly seat: Seat,
  ) {}

  async answer({ id }: SimulateRequest, line: string, state: unknown): Promise<Simulated> {
    if (this.closing) return refusal(id, "the match is over.");
    const worker = (this.worker ??= this.simulators.take());
    try {
      await (this.starting ??= this.start(worker));
      this.load ??= worker.watchLoad(this.seat.limits.turnMs);
      const question: Question = state === this.sentState ? { line } : { line, state };
      this.sentState = state;
      return (await worker.ask("simulate", question)) as Simulated;
    } catch (error) {
      return refusal(
        id,
        `the simulation failed, and there is none for the rest of this match. ${messageOf(error)}`,
      );
    }
  }

  watchLoad(bot: LoadWatch): LoadWatch {
    this.load = this.setUp = undefined;
    return {
      keepUp: () => bot.keepUp(),
      read: () => ({ ...inSeries(bot.read(), this.load?.read()), setUpMs: this.setUpMs() }),
    };
  }

  async close(): Promise<void> {
    if (this.worker) await (this.closing ??= this.simulators.giveBack(this.worker));
  }

  private async start(worker: ScriptWorker): Promise<void> {
    const { id } = this.simulators;
    const { players, config, botSeed } = this.seat;
    const setUp: typeof this.setUp = (this.setUp = { fromMs: performance.now() });
    const game = worker.known.has(id) ? undefined : this.game;
    const request: ModelRequest = { id, game, seat: { players, config, botSeed } };
    worker.known.add(id);
    worker.engage();
    await worker.ask("model", request).finally(() => (setUp.toMs = performance.now()));
  }

  private setUpMs(): number {
    return this.setUp ? (this.setUp.toMs ?? performance.now()) - this.setUp.fromMs : 0;
  }
}

/** The load of two that wait for each other. */
function inSeries(first: Load, second?: Load): Load {
  if (!second) return first;
  return {
    ...first,
    workedMs: first.workedMs + second.workedMs,
    queuedMs: first.queuedMs + second.queuedMs,
    queuingMs: () => Math.max(first.queuingMs(), second.queuingMs()),
  };
}
