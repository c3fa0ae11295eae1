// What a contest does by the clock: it runs the ladder, then plays the final, and prunes replays.
import { MEGABYTE } from "../players/bots/options.ts";
import type { Final } from "./final.ts";
import { Ladder } from "./ladder/ladder.ts";
import type { Pace } from "./ladder/pace.ts";
import type { Standings } from "./ladder/standings.ts";
import { DEFAULT_REPLAY_MB } from "./limits.ts";
import { pause } from "./pause.ts";
import type { Services } from "./services.ts";

const TICK_MS = 250;
const PRUNE_EVERY_MS = 2000;
const RETRY_MS = 5000;

/** Uploads are taken; the final is being played; its results are published. */
export const PHASES = ["open", "final", "over"] as const;
export type Phase = (typeof PHASES)[number];

interface Scheduled {
  readonly phase: Phase;
  readonly services: Services;
  readonly standings: Standings;
  readonly pace: Pace;
  readonly final: Final;
}

export class Scheduler {
  /** Only while it runs. */
  ladder: Ladder | undefined;
  private readonly closer = new AbortController();
  private phaseStopper = new AbortController();
  private running: Promise<unknown> = Promise.resolve();

  constructor(private readonly contest: Scheduled) {}

  /** Throws if there is nowhere to play. After that, it bears with every failure and tries again. */
  async start(): Promise<void> {
    if (this.contest.phase === "open") await this.startLadder();
    this.running = Promise.all([this.followPhases(), this.keepReplaysBounded()]);
  }

  /** Ends the work in hand, and takes up that of whichever phase it now is. */
  interrupt(): void {
    this.phaseStopper.abort();
  }

  async stop(): Promise<void> {
    this.closer.abort();
    this.interrupt();
    await this.running;
  }

  private async startLadder(): Promise<Ladder> {
    const { services, standings, pace } = this.contest;
    return (this.ladder ??= await Ladder.start(services, standings, pace));
  }

  private async followPhases(): Promise<void> {
    const { troubles } = this.contest.services;
    while (!this.closer.signal.aborted) {
      const { signal } = (this.phaseStopper = new AbortController());
      const topic =
        this.contest.phase === "open" ? "The ladder cannot run" : "The final cannot go on";
      try {
        if (this.ladder || this.contest.phase === "open") await this.runLadder(signal);
        else await this.runFinal(signal);
      } catch (error) {
        if (!signal.aborted) troubles.report(topic, error);
        await pause(RETRY_MS, signal);
        if (!signal.aborted) continue;
      }
      troubles.clear(topic);
    }
  }

  private async runLadder(signal: AbortSignal): Promise<void> {
    const ladder = await this.startLadder();
    try {
      while (this.contest.phase === "open" && !signal.aborted) {
        this.contest.standings.refitIfDue();
        ladder.wake();
        await pause(TICK_MS, signal);
      }
    } finally {
      this.ladder = undefined;
      await ladder.stop();
      this.contest.standings.refit();
    }
  }

  /** An upload that came before the deadline gets its verdict first. */
  private async runFinal(signal: AbortSignal): Promise<void> {
    const { versions } = this.contest.services.store;
    if (this.contest.phase === "over" || versions.pending().length > 0)
      return pause(TICK_MS, signal);
    return this.contest.final.play(signal);
  }

  private async keepReplaysBounded(): Promise<void> {
    const { store, options, troubles } = this.contest.services;
    const { replayMb = DEFAULT_REPLAY_MB } = options;
    while (!this.closer.signal.aborted) {
      troubles.attempt("Old replays cannot be removed", () =>
        store.replays.prune(replayMb * MEGABYTE),
      );
      await pause(PRUNE_EVERY_MS, this.closer.signal);
    }
  }
}
