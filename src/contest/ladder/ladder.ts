// Plays the ladder's pairs and the teams' challenges. Slow bots have a lane of their own.
import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { isInputError } from "../../core/errors.ts";
import type { Played } from "../../league/play/batch.ts";
import type { Executor } from "../../league/play/executor.ts";
import { Refusal } from "../refusal.ts";
import { executorFor, type Services } from "../services.ts";
import type { Version } from "../store/versions.ts";
import { nextPairing } from "./matchmaking.ts";
import type { Pace } from "./pace.ts";
import type { Standings } from "./standings.ts";

const BOTH_SEATINGS = [
  [0, 1],
  [1, 0],
];
const SLOW_SHARE = 1 / 4;
const RETRY_MS = 3000;
const TOPIC = "The ladder is waiting";

interface Pair {
  versions: [Version, Version];
  /** Only a challenge has someone waiting for it. */
  challenger?: { resolve: (matches: number[]) => void; reject: (error: unknown) => void };
}

interface Lane {
  executor: Executor;
  isSlow: boolean;
  inPlay: Map<Pair, Promise<void>>;
}

export class Ladder {
  private readonly challenges = new Set<Pair>();
  private readonly stopper = new AbortController();
  private waitsUntil = 0;

  static async start(services: Services, standings: Standings, pace: Pace): Promise<Ladder> {
    const { workers = availableParallelism() } = services.options;
    const lane = async (isSlow: boolean, threads: number): Promise<Lane> => {
      return { executor: await executorFor(services.options, threads), isSlow, inPlay: new Map() };
    };
    const lanes = [
      await lane(false, workers - Math.floor(workers * SLOW_SHARE)),
      await lane(true, Math.ceil(workers * SLOW_SHARE)),
    ];
    return new Ladder(services, standings, pace, lanes);
  }

  private constructor(
    private readonly services: Services,
    private readonly standings: Standings,
    private readonly pace: Pace,
    private readonly lanes: Lane[],
  ) {
    setMaxListeners(0, this.stopper.signal);
  }

  /** Pairs in play. None means that the ladder is resting. */
  get playing(): number {
    return this.lanes.reduce((total, { inPlay }) => total + inPlay.size, 0);
  }

  /** Plays an unrated pair ahead of the ladder's own, and gives its matches' ids. */
  challenge(versions: Pair["versions"]): Promise<number[]> {
    return new Promise((resolve, reject) => {
      this.challenges.add({ versions, challenger: { resolve, reject } });
      this.wake();
    });
  }

  /** Fills each lane, and goes on until all ratings are settled. */
  wake(): void {
    if (this.stopper.signal.aborted || Date.now() < this.waitsUntil) return;
    for (const lane of this.lanes) {
      for (let pair; (pair = this.nextFor(lane));) this.begin(lane, pair);
    }
  }

  async stop(): Promise<void> {
    this.stopper.abort();
    for (const { challenger } of this.challenges) challenger?.reject(stopped());
    await Promise.all(this.lanes.flatMap(({ inPlay }) => [...inPlay.values()]));
    await Promise.all(this.lanes.map(({ executor }) => executor.close()));
  }

  private nextFor(lane: Lane): Pair | undefined {
    if (lane.inPlay.size >= this.roomIn(lane)) return undefined;
    const { ratings } = this.standings;
    const waiting = [...this.challenges];
    const active = ratings.competitors().map(({ version }) => version.bot);
    const slow = this.pace.slowAmong([
      ...active,
      ...waiting.map(({ versions }) => versions[0].bot),
    ]);
    const challenge = waiting.find(
      ({ versions }) => versions.some(({ bot }) => slow.has(bot)) === lane.isSlow,
    );
    if (challenge) return challenge;
    // A team's bot plays one pair at a time, so one that turns slow takes only one place.
    const busy = new Set(
      [...lane.inPlay.keys()].flatMap(({ versions }) => versions.map(({ bot }) => bot)),
    );
    const isFree = ({ bot, baseline }: Version): boolean =>
      !this.pace.isPausing(bot) && (baseline === 1 || !busy.has(bot));
    const pairing = nextPairing(ratings, {
      mayHost: ({ version }) => isFree(version) && slow.has(version.bot) === lane.isSlow,
      mayVisit: ({ version }) => isFree(version) && (lane.isSlow || !slow.has(version.bot)),
    });
    return pairing && { versions: [pairing[0].version, pairing[1].version] };
  }

  /** An executor asks for a spare batch, which would only stand in the way of a newer upload. */
  private roomIn({ executor, isSlow }: Lane): number {
    const share = isSlow && this.services.options.queue !== undefined ? SLOW_SHARE : 1;
    return Math.max(1, Math.floor((executor.capacity("bots") - 1) * share));
  }

  private begin(lane: Lane, pair: Pair): void {
    this.challenges.delete(pair);
    const playing = this.play(lane, pair)
      .then(pair.challenger?.resolve, (error: unknown) => {
        pair.challenger?.reject(this.stopper.signal.aborted ? stopped() : error);
      })
      .then(() => {
        lane.inPlay.delete(pair);
        this.wake();
      });
    lane.inPlay.set(pair, playing);
  }

  private async play(lane: Lane, pair: Pair): Promise<number[]> {
    const { troubles } = this.services;
    try {
      const ids = this.keep(pair, await this.playMatches(lane, pair));
      troubles.clear(TOPIC);
      return ids;
    } catch (error) {
      if (error instanceof Refusal || this.stopper.signal.aborted) throw error;
      troubles.report(TOPIC, error);
      this.waitsUntil = Date.now() + RETRY_MS;
      throw error;
    }
  }

  private async playMatches({ executor, isSlow }: Lane, { versions }: Pair): Promise<Played[]> {
    const { bots, terms, troubles } = this.services;
    const { signal } = this.stopper;
    const topics = versions.map(({ name }) => `A pair with ${name} could not be played`);
    try {
      const entrants = await Promise.all(versions.map((version) => bots.packed(version)));
      const { played, ms } = await executor.play(terms.batchOf(entrants, BOTH_SEATINGS), signal);
      signal.throwIfAborted();
      // In the slow lane the time is the host's doing.
      for (const { bot } of versions.slice(0, isSlow ? 1 : 2))
        this.pace.played(bot, ms / played.length);
      for (const topic of topics) troubles.clear(topic);
      return played;
    } catch (error) {
      if (signal.aborted || !isInputError(error)) throw error;
      for (const { bot } of versions) this.pace.failed(bot);
      for (const topic of topics) troubles.report(topic, error);
      // The error may quote the other team's code.
      throw new Refusal(
        409,
        "One of the two bots could not be started. The organiser can see why.",
      );
    }
  }

  /** Both matches at once, since the replay of one would give away the seed of the other. */
  private keep({ versions, challenger }: Pair, played: Played[]): number[] {
    const { store, terms } = this.services;
    const kind = challenger ? "challenge" : "ladder";
    const seated = BOTH_SEATINGS.map((seats) => seats.map((i) => versions[i]));
    const ids = store.transaction(() =>
      played.map((match, i) => store.matches.add(kind, terms.hash, seated[i], match)),
    );
    if (challenger) return ids;
    for (const [i, { result }] of played.entries()) {
      const points = result.winner === null ? 0.5 : 1 - result.winner;
      this.standings.add({ a: seated[i][0].bot, b: seated[i][1].bot, matches: 1, points });
    }
    return ids;
  }
}

function stopped(): Refusal {
  return new Refusal(409, "The ladder stopped before this challenge was over.");
}
