// Stored matches that can be played again, to learn whether some code still plays as it did.
import { dirname, join } from "node:path";
import { isInputError } from "../core/errors.ts";
import { readReplay } from "../files/replay-reader.ts";
import type { BotOptions } from "../players/bots/options.ts";
import { mayReadClock } from "../players/bots/script/clock.ts";
import type { Entrant } from "../players/entrant.ts";
import { isRepeatable, isScript, meterOf } from "../players/kinds.ts";
import { replayedEntrant } from "../players/replayed.ts";
import type { Doubt } from "./store/changes.ts";
import type { Seating, Store, StoredMatch } from "./store/store.ts";

/** For each script, and for the game. */
const SAMPLE_SIZE = 8;

export interface Precedent {
  config: unknown;
  seed: number;
  /** By seat. Only the code in doubt could make these play otherwise than they did. */
  entrants: Entrant[];
  hash: string;
}

export class Precedents {
  private readonly matches: { seating: Seating; match: StoredMatch }[];

  constructor(
    private readonly store: Store,
    private readonly entrants: readonly Entrant[],
    private readonly bots: BotOptions,
  ) {
    // By round, so that a sample is spread over the seatings.
    this.matches = store
      .seatings()
      .flatMap((seating) =>
        store.firstMatchesOf(seating.id, SAMPLE_SIZE).map((match) => ({ seating, match })),
      )
      .sort((a, b) => a.match.round - b.match.round);
  }

  hasPlayed(doubt: Doubt): boolean {
    return this.matches.some(({ seating }) => concerns(doubt, seating));
  }

  /** Whether it may play otherwise than it did, though nobody has edited it. */
  hasOwnLuck({ entrant }: Doubt): boolean {
    return entrant !== undefined && this.steady(entrant) === undefined;
  }

  async sampleFor(doubt: Doubt): Promise<Precedent[]> {
    const configs = this.store.configs();
    const sample: Precedent[] = [];
    for (const { seating, match } of this.matches) {
      if (!concerns(doubt, seating) || hasChanceForfeit(doubt, match)) continue;
      const entrants = await this.seat(doubt, seating, match);
      const { seed, hash } = match.result;
      if (entrants) sample.push({ config: configs.get(seating.configHash), seed, entrants, hash });
      if (sample.length === SAMPLE_SIZE) break;
    }
    return sample;
  }

  /** The others give their recorded orders, or without a replay must be sure to play as they did. */
  private async seat(
    { entrant: doubted }: Doubt,
    { players }: Seating,
    match: StoredMatch,
  ): Promise<Entrant[] | undefined> {
    const recorded = await this.recordedIn(match);
    const seated = players.map((name) =>
      name === doubted ? this.named(name) : (recorded ?? this.steady(name)),
    );
    return seated.every((entrant) => entrant !== undefined) ? seated : undefined;
  }

  private async recordedIn({ replay }: StoredMatch): Promise<Entrant | undefined> {
    if (replay === undefined || this.store.path === undefined) return undefined;
    try {
      return replayedEntrant(await readReplay(join(dirname(this.store.path), replay)));
    } catch (error) {
      // Replays may have been deleted for their room.
      if (!isInputError(error)) throw error;
      return undefined;
    }
  }

  private named(name: string): Entrant | undefined {
    return this.entrants.find((entrant) => entrant.name === name);
  }

  /** The entrant, if the same seed is sure to give the same orders. */
  private steady(name: string): Entrant | undefined {
    const entrant = this.named(name);
    if (!entrant || !isRepeatable(entrant)) return undefined;
    if (meterOf(entrant, this.bots) !== "timed") return entrant;
    return isScript(entrant) && !mayReadClock(entrant.content) ? entrant : undefined;
  }
}

function concerns({ entrant }: Doubt, { players }: Seating): boolean {
  return entrant === undefined || players.includes(entrant);
}

/** Recorded orders never forfeit, and a time-out need not come again. */
function hasChanceForfeit({ entrant }: Doubt, { result }: StoredMatch): boolean {
  return result.players.some(
    ({ name, forfeit }) => forfeit && (name !== entrant || forfeit.cause === "timeout"),
  );
}
