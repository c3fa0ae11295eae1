// The final: an ordinary tournament, on a seed that was committed to before any upload.
import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256Hex } from "../core/determinism/hash.ts";
import { SUMMARY_FILE } from "../files/league-folder.ts";
import { inTemporaryFolder } from "../files/temporary.ts";
import { DEFAULT_PAIRS } from "../league/limits.ts";
import { seedFrom } from "../league/plan.ts";
import { tournament, type Standing } from "../league/public.ts";
import type { PlayerSpec } from "../players/load.ts";
import { publish } from "../server/public.ts";
import { ENOUGH_MATCHES } from "./ladder/ratings.ts";
import { Refusal } from "./refusal.ts";
import type { Services } from "./services.ts";
import type { FinalNote } from "./store/notes.ts";
import type { Version } from "./store/versions.ts";

const SALT_BYTES = 16;

export class Final {
  progress = { done: 0, total: 0 };
  private note: FinalNote;
  private rows: Standing[] | undefined;

  constructor(private readonly services: Services) {
    const { notes } = services.store;
    this.note = notes.get("final") ?? notes.set("final", drawn(1));
    // A backup of the database alone has lost the final, which is then played again.
    if (!existsSync(this.summaryFile)) this.note.isPublished = false;
  }

  get isPublished(): boolean {
    return this.note.isPublished === true;
  }

  get commitment(): string {
    return sha256Hex(`${this.note.salt}:${this.note.seed}`);
  }

  /** What the commitment is the hash of, once that may be known. */
  get revealed(): { seed: number; salt: string } | undefined {
    return this.isPublished ? { seed: this.note.seed, salt: this.note.salt } : undefined;
  }

  /** The folder of its static site. */
  publishedSite(): string {
    if (this.isPublished) return this.pathOf("site");
    throw new Refusal(404, "The final has not been played yet.");
  }

  standings(): Standing[] {
    if (!this.isPublished) return [];
    this.rows ??= (
      JSON.parse(readFileSync(this.summaryFile, "utf8")) as { standings: Standing[] }
    ).standings;
    return this.rows;
  }

  /** Once it has begun its seed is used, so a later deadline needs another. Its folder stays. */
  reopen(): void {
    if (!this.note.finalists) return;
    this.save(drawn(this.note.number + 1));
    this.rows = undefined;
    this.progress = { done: 0, total: 0 };
  }

  /** Goes on from where it was stopped. */
  async play(signal: AbortSignal): Promise<void> {
    const { store, bots } = this.services;
    const finalists = this.note.finalists ?? this.chooseFinalists();
    const versions = finalists.flatMap((id) => store.versions.withId(id) ?? []);
    await inTemporaryFolder("final", (entries) => {
      const players = versions.map((version) =>
        bots.specIn(mkdtempSync(join(entries, "team-")), version),
      );
      return this.playTournament(players, signal);
    });
    const { game } = this.services.terms;
    await publish(this.pathOf("league"), { out: this.pathOf("site"), closed: true, game, signal });
    signal.throwIfAborted();
    this.save({ ...this.note, isPublished: true });
  }

  /** The baselines make up the numbers only if there are not two teams. */
  private chooseFinalists(): number[] {
    const active = this.services.store.versions.active();
    const teams = active.filter(({ baseline }) => !baseline);
    const chosen: Version[] = teams.length >= 2 ? teams : active;
    if (chosen.length < 2)
      throw new Error("it takes two bots. Move the deadline to let teams upload.");
    const finalists = chosen.map(({ id }) => id);
    this.save({ ...this.note, finalists });
    return finalists;
  }

  private async playTournament(players: PlayerSpec[], signal: AbortSignal): Promise<void> {
    const { options, terms } = this.services;
    const { config, configFolder, preset, workers, queue, onNotice } = options;
    const { turnMs, bankMs, ...botLimits } = terms.bots;
    const { status } = await tournament({
      game: terms.game.original,
      rules: terms.game.rulesVersion,
      ...{ preset, config, configFolder, workers, queue, onNotice, signal },
      ...botLimits,
      limits: { turnMs, bankMs },
      players,
      skipBroken: true,
      seed: this.note.seed,
      pairs: options.pairs ?? pairsFor(players.length),
      out: this.pathOf("league"),
      onProgress: ({ done, total }) => (this.progress = { done, total }),
    });
    if (status !== "finished") throw new Error(`it was ${status}.`);
  }

  private get summaryFile(): string {
    return join(this.pathOf("site"), SUMMARY_FILE);
  }

  private save(note: FinalNote): void {
    this.note = this.services.store.notes.set("final", note);
  }

  private pathOf(part: "league" | "site"): string {
    return join(this.services.store.folder, `final-${this.note.number}`, part);
  }
}

function drawn(number: number): FinalNote {
  return { number, seed: seedFrom(randomUUID()), salt: randomBytes(SALT_BYTES).toString("hex") };
}

/** A large field plays fewer pairs, since each of its bots has many opponents. */
function pairsFor(finalists: number): number {
  return Math.min(DEFAULT_PAIRS, Math.ceil(ENOUGH_MATCHES / 2 / (finalists - 1)));
}
