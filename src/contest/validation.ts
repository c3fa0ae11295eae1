// Gives each upload its verdict, by the same trial as `ergon check`.
import { problemsIn } from "../core/errors.ts";
import { checkEntrant, type Problem } from "../league/entries/trial.ts";
import type { Executor } from "../league/play/executor.ts";
import type { Entrant } from "../players/entrant.ts";
import { isShortOfRoomForBots, tellsOfFullDisk } from "./full-disk.ts";
import { pause } from "./pause.ts";
import { Refusal } from "./refusal.ts";
import { executorFor, type Services } from "./services.ts";
import type { Verdict, Version } from "./store/versions.ts";

/** Each has a thread of its own, so that no verdict waits for the ladder or for one slow bot. */
const AT_ONCE = 4;
const RETRY_MS = 3000;
const TOPIC = "An upload is waiting for its verdict";

interface TimedVerdict extends Verdict {
  matchMs: number;
}

export class Validator {
  /** By team, whose uploads are judged in their order. */
  private readonly running = new Map<number, Promise<void>>();
  private readonly stopper = new AbortController();

  constructor(
    private readonly services: Services,
    private readonly onAccepted: (version: Version, matchMs: number) => void,
  ) {}

  /** Starts on the pending uploads that there is room for, and goes on until none is left. */
  wake(): void {
    if (this.stopper.signal.aborted) return;
    for (const version of this.services.store.versions.pending()) {
      if (this.running.has(version.team) || this.running.size >= AT_ONCE) continue;
      const judged = this.judge(version).then(() => {
        this.running.delete(version.team);
        this.wake();
      });
      this.running.set(version.team, judged);
    }
  }

  async stop(): Promise<void> {
    this.stopper.abort();
    await Promise.all(this.running.values());
  }

  /** A fault of the machine is not the team's, so the upload stays pending. */
  private async judge(version: Version): Promise<void> {
    const { bots, troubles } = this.services;
    const { signal } = this.stopper;
    try {
      const verdict = await bots.freeze(version).then(
        (entrant) => this.tryOut(entrant),
        (error: unknown) => {
          if (error instanceof Refusal)
            return { problems: problemsIn(error), warnings: [], matchMs: 0 };
          throw error;
        },
      );
      // A bot can say anything, so its words alone must not keep it pending.
      const fault = verdict.problems.find(tellsOfFullDisk);
      if (fault !== undefined && isShortOfRoomForBots()) throw new Error(fault);
      this.keep(version, verdict);
      troubles.clear(TOPIC);
    } catch (error) {
      if (signal.aborted) return;
      troubles.report(TOPIC, error);
      await pause(RETRY_MS, signal);
    }
  }

  private async tryOut(entrant: Entrant): Promise<TimedVerdict> {
    const { game, config, preset, bots } = this.services.terms;
    const { signal } = this.stopper;
    const executor = new Stopwatch(await executorFor(this.services.options, 1));
    const conditions = { game, config, preset, bots, executor, signal };
    const { ok, problems, warnings } = await checkEntrant(entrant, conditions).finally(() =>
      executor.close(),
    );
    signal.throwIfAborted();
    const texts = (list: Problem[]): string[] => list.map(({ message }) => message);
    const hash = ok ? entrant.hash : undefined;
    return { problems: texts(problems), warnings: texts(warnings), hash, matchMs: executor.lastMs };
  }

  private keep(version: Version, { matchMs, ...verdict }: TimedVerdict): void {
    const { store } = this.services;
    store.transaction(() => {
      store.versions.judge(version.id, verdict);
      if (verdict.hash !== undefined) store.teams.activate(version.team, version.id);
    });
    const judged = store.versions.withId(version.id);
    if (judged?.status === "accepted") this.onAccepted(judged, matchMs);
  }
}

/** Notes how long the last batch took to play, without its build. */
class Stopwatch implements Executor {
  lastMs = 0;

  constructor(private readonly executor: Executor) {}

  capacity: Executor["capacity"] = (lane) => this.executor.capacity(lane);
  close: Executor["close"] = () => this.executor.close();
  play: Executor["play"] = async (batch, signal) => {
    const outcome = await this.executor.play(batch, signal);
    this.lastMs = outcome.ms;
    return outcome;
  };
}
