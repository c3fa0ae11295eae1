// A running contest: what its teams and its organiser can do.
import { quote } from "../core/wording.ts";
import { MEGABYTE } from "../players/bots/options.ts";
import { Bots, safeFileName } from "./bots.ts";
import { timeOf } from "./deadline.ts";
import { Final } from "./final.ts";
import { Pace } from "./ladder/pace.ts";
import { Standings } from "./ladder/standings.ts";
import { DEFAULT_TEAM_MB } from "./limits.ts";
import type { ContestOptions } from "./options.ts";
import { Refusal } from "./refusal.ts";
import { Scheduler, type Phase } from "./scheduler.ts";
import type { Services } from "./services.ts";
import type { ContestStore } from "./store/store.ts";
import type { Team } from "./store/teams.ts";
import type { Version } from "./store/versions.ts";
import { Terms } from "./terms.ts";
import { Troubles } from "./troubles.ts";
import { Validator } from "./validation.ts";

export class Contest {
  readonly standings: Standings;
  readonly final: Final;
  readonly pace = new Pace();
  /** Where teams reach it, once it listens. */
  url = "";
  deadlineMs: number | null;
  private readonly validator: Validator;
  private readonly scheduler = new Scheduler(this);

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
    return this.scheduler.ladder?.playing ?? 0;
  }

  /** Throws if there is nowhere to play. */
  async start(): Promise<void> {
    await this.scheduler.start();
    this.validator.wake();
  }

  async close(): Promise<void> {
    await Promise.all([this.scheduler.stop(), this.validator.stop()]);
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
    const { ladder } = this.scheduler;
    if (!ladder) throw new Refusal(409, "The ladder is not running. Try again in a moment.");
    return ladder.challenge([own, this.activeOf(opponent)]);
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
    if (reopens) this.scheduler.interrupt();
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
    this.scheduler.ladder?.wake();
  }
}

function requireAccepted({ number, status }: Version): void {
  if (status !== "accepted")
    throw new Refusal(409, `Version ${number} is ${status}, so it cannot play.`);
}
