// A running contest: what its teams and its organiser can do, and what it does by the clock.
import { setTimeout as sleep } from "node:timers/promises";
import { quote } from "../core/wording.ts";
import { Bots, safeFileName } from "./bots.ts";
import { timeOf } from "./deadline.ts";
import { Final } from "./final.ts";
import { Ladder } from "./ladder/ladder.ts";
import { Pace } from "./ladder/pace.ts";
import { Standings } from "./ladder/standings.ts";
import { DEFAULT_REPLAY_MB, DEFAULT_TEAM_MB, MEGABYTE } from "./limits.ts";
import type { ContestOptions } from "./options.ts";
import { Refusal } from "./refusal.ts";
import type { Services } from "./services.ts";
import type { ContestStore } from "./store/store.ts";
import type { Team } from "./store/teams.ts";
import type { Version } from "./store/versions.ts";
import { Terms } from "./terms.ts";
import { Troubles } from "./troubles.ts";
import { Validator } from "./validation.ts";

const TICK_MS = 250;
const PRUNE_EVERY_MS = 2000;
const RETRY_MS = 5000;

/** Uploads are taken; the final is being played; its results are published. */
export const PHASES = ["open", "final", "over"] as const;
export type Phase = (typeof PHASES)[number];

export class Contest {
  readonly standings: Standings;
  readonly final: Final;
  /** Where teams reach it, once it listens. */
  url = "";
  deadlineMs: number | null;
  private readonly validator: Validator;
  private readonly pace = new Pace();
  private readonly closer = new AbortController();
  /** Ends the work of the present phase. */
  private stage = new AbortController();
  private ladder: Ladder | undefined;
  private running: Promise<unknown> = Promise.resolve();

  static async open(options: ContestOptions, store: ContestStore): Promise<Contest> {
    const { notes } = store;
    const terms = await Terms.of(options, notes.get("game"));
    const bots = new Bots(store, terms);
    await bots.enterBaselines(options);
    if ((notes.get("terms") ?? terms.hash) !== terms.hash)
      options.onNotice?.(
        "The rules or limits have changed. Only matches played under them are rated.",
      );
    notes.set("terms", terms.hash);
    notes.set("game", { name: terms.game.name, rules: terms.game.rulesVersion });
    return new Contest({ options, store, terms, bots, troubles: new Troubles(options.onNotice) });
  }

  private constructor(readonly services: Services) {
    this.standings = new Standings(services);
    this.final = new Final(services);
    this.validator = new Validator(services, ({ bot }, matchMs) => {
      this.pace.played(bot, matchMs);
      this.fieldChanged();
    });
    const stored = services.store.notes.get("deadline");
    const { deadline: written = null } = services.options;
    this.deadlineMs = stored?.atMs ?? null;
    if (written !== (stored?.written ?? null)) this.moveDeadline(written);
  }

  get title(): string {
    const { options, terms } = this.services;
    return options.title ?? `The ${terms.game.name} contest`;
  }

  get phase(): Phase {
    if (Date.now() < (this.deadlineMs ?? Infinity)) return "open";
    return this.final.isPublished ? "over" : "final";
  }

  get pairsInPlay(): number {
    return this.ladder?.playing ?? 0;
  }

  /** Throws if there is nowhere to play. After that, it bears with every failure and tries again. */
  async start(): Promise<void> {
    if (this.phase === "open") await this.startLadder();
    this.validator.wake();
    this.running = Promise.all([this.followPhases(), this.keepReplaysBounded()]);
  }

  async close(): Promise<void> {
    this.closer.abort();
    this.stage.abort();
    await Promise.all([this.validator.stop(), this.running]);
  }

  /** It is on the disk when this returns. Its verdict comes later. */
  upload(team: Team, file: string, content: Uint8Array): Version {
    const { store, options } = this.services;
    const { teamMb = DEFAULT_TEAM_MB } = options;
    this.requireOpen();
    if (content.length === 0) throw new Refusal(400, `${quote(file)} is empty.`);
    const kept = store.versions.of(team.id).filter(({ status }) => status !== "refused");
    if (kept.reduce((total, { bytes }) => total + bytes, content.length) > teamMb * MEGABYTE) {
      throw new Refusal(
        413,
        `A team's versions may take ${teamMb} MB together. Ask the organiser to raise teamMb.`,
      );
    }
    store.transaction(() => store.versions.add(team.id, safeFileName(file), content));
    this.validator.wake();
    return store.versions.of(team.id)[0];
  }

  activate(version: Version): void {
    this.requireOpen();
    requireAccepted(version);
    this.services.store.teams.activate(version.team, version.id);
    this.fieldChanged();
  }

  /** Gives the ids of its two matches. `own` is the team's active version if left out. */
  challenge(team: Team, opponent: Team, own = this.activeOf(team)): Promise<number[]> {
    this.requireOpen();
    requireAccepted(own);
    if (!this.ladder) throw new Refusal(409, "The ladder is not running. Try again in a moment.");
    return this.ladder.challenge([own, this.activeOf(opponent)]);
  }

  remove(team: Team): void {
    if (this.phase === "final")
      throw new Refusal(
        409,
        "The final is being played. To change who plays, move the deadline first.",
      );
    this.services.store.teams.remove(team);
    this.fieldChanged();
  }

  /** A time that has passed closes the contest at once, and one to come opens it again. */
  moveDeadline(deadline: string | null): void {
    const { store, options } = this.services;
    const atMs = deadline === null ? null : timeOf(deadline);
    const reopens = this.phase !== "open" && Date.now() < (atMs ?? Infinity);
    store.transaction(() => {
      store.notes.set("deadline", { atMs, written: options.deadline ?? null });
      if (reopens) this.final.reopen();
    });
    this.deadlineMs = atMs;
    if (reopens) this.stage.abort();
  }

  requireOpen(): void {
    if (this.phase !== "open")
      throw new Refusal(409, "The deadline has passed, and the contest is closed.");
  }

  private activeOf({ name, active }: Team): Version {
    const version = this.services.store.versions.withId(active ?? 0);
    if (version) return version;
    throw new Refusal(409, `${name} has no working bot yet.`);
  }

  private fieldChanged(): void {
    this.standings.refit();
    this.ladder?.wake();
  }

  private async startLadder(): Promise<Ladder> {
    return (this.ladder ??= await Ladder.start(this.services, this.standings, this.pace));
  }

  private async followPhases(): Promise<void> {
    const { troubles } = this.services;
    while (!this.closer.signal.aborted) {
      const { signal } = (this.stage = new AbortController());
      const topic = this.phase === "open" ? "The ladder cannot run" : "The final cannot go on";
      try {
        if (this.ladder || this.phase === "open") await this.runLadder(signal);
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
      while (this.phase === "open" && !signal.aborted) {
        this.standings.refitIfDue();
        ladder.wake();
        await pause(TICK_MS, signal);
      }
    } finally {
      this.ladder = undefined;
      await ladder.stop();
      this.standings.refit();
    }
  }

  /** An upload that came before the deadline gets its verdict first. */
  private async runFinal(signal: AbortSignal): Promise<void> {
    const { versions } = this.services.store;
    if (this.phase === "over" || versions.pending().length > 0) return pause(TICK_MS, signal);
    return this.final.play(signal);
  }

  private async keepReplaysBounded(): Promise<void> {
    const { store, options, troubles } = this.services;
    const { replayMb = DEFAULT_REPLAY_MB } = options;
    while (!this.closer.signal.aborted) {
      troubles.attempt("Old replays cannot be removed", () =>
        store.replays.prune(replayMb * MEGABYTE),
      );
      await pause(PRUNE_EVERY_MS, this.closer.signal);
    }
  }
}

function requireAccepted({ number, status }: Version): void {
  if (status !== "accepted")
    throw new Refusal(409, `Version ${number} is ${status}, so it cannot play.`);
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => undefined);
}
