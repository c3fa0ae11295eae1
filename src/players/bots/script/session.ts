import { rounded } from "../../../core/data.ts";
import { InputError } from "../../../core/errors.ts";
import { endsWithin } from "../../../match/deadline.ts";
import { Journal } from "../../../match/journal.ts";
import type { LoadWatch } from "../../../match/load.ts";
import { Forfeit, type Seat, type Session, type TurnView } from "../../../match/player.ts";
import type { Report } from "../../../replay/format.ts";
import type { BotSettings } from "../options.ts";
import { ComputeMeter } from "../sandbox/budget.ts";
import type { WorkerPool } from "./pool.ts";
import { inAuthorsTerms } from "./stack.ts";
import type { LoadRequest, Preparation, Request, ScriptBundle } from "./wire.ts";
import type { WorkerOptions, ScriptWorker } from "./worker.ts";

const EXIT_GRACE_MS = 500;

export interface HostedScript {
  id: number;
  bundle: ScriptBundle;
  map: string;
  options: BotSettings;
  workerOptions: WorkerOptions;
  pool: WorkerPool;
}

export class ScriptSession implements Session {
  /** A counted script is held to its count instead, which a busy machine does not change. */
  readonly timed: boolean;
  private readonly journal = new Journal();
  private readonly worker: ScriptWorker;
  /** Follows the meter in the worker, which is the one that stops the script. */
  private readonly meter: ComputeMeter | undefined;
  private turnCompute: number | undefined;

  constructor(
    private readonly script: HostedScript,
    private readonly seat: Seat,
  ) {
    this.timed = script.workerOptions.role !== "counted";
    if (!this.timed) this.meter = new ComputeMeter(script.options);
    this.worker = script.pool.take(script.workerOptions);
    this.worker.engage(this.journal);
  }

  async prepare(): Promise<void> {
    const { id, bundle, options } = this.script;
    const { known } = this.worker;
    if (known.has(id)) return;
    const preparation: Preparation = { id, ...bundle, counted: this.timed ? undefined : options };
    known.add(id);
    await this.worker.ask("prepare", preparation).catch((error: unknown) => {
      // None of the bot's code has run yet, so this is no forfeit.
      throw new InputError(`Ergon's worker for scripts did not start. ${(error as Error).message}`);
    });
  }

  async ready(): Promise<void> {
    const { game, player, players, config, botSeed, params = {} } = this.seat;
    const seat = { game: game.name, player, players, config, botSeed, params };
    await this.ask("load", { id: this.script.id, seat } satisfies LoadRequest);
  }

  act({ state, events, rejected, bankMs }: TurnView): Promise<unknown> {
    const { meter, worker } = this;
    const compute = meter?.beginTurn() ?? null;
    const answer = this.ask("turn", { state, events, rejected, bankMs, compute });
    if (!meter) return answer;
    return answer.finally(() => meter.spend((this.turnCompute = worker.spentUnits)));
  }

  report(): Report {
    this.worker.flushLogs();
    const report = this.journal.take();
    if (this.turnCompute !== undefined) report.compute = rounded(this.turnCompute);
    this.turnCompute = undefined;
    return report;
  }

  watchLoad(limitMs: number): LoadWatch {
    return this.worker.watchLoad(limitMs);
  }

  timeOut(): string {
    this.worker.kill();
    return "Look for a loop that never ends, or a promise that never settles.";
  }

  async leave(): Promise<void> {
    const { worker } = this;
    const { sandbox, inspectPort } = worker.workerOptions;
    // A stranger's native code can take over its worker, which must then serve no other match.
    if (!worker.isIdle || sandbox || inspectPort !== undefined) return worker.stop();
    const asGoodAsNew = worker.ask("end").catch(() => false);
    const isKept = (await endsWithin(asGoodAsNew, EXIT_GRACE_MS)) && (await asGoodAsNew) === true;
    await (isKept ? this.script.pool.giveBack(worker) : worker.stop());
  }

  private async ask(request: Request, payload: unknown): Promise<unknown> {
    const answer = this.worker.ask(request, payload);
    if (!this.timed) this.worker.startWatchdog(answer);
    try {
      return await answer;
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      throw new Forfeit(error.cause, await inAuthorsTerms(error.message, this.script.map));
    }
  }
}
