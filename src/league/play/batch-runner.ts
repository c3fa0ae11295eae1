import { gzipSync } from "node:zlib";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { gameFrom, type GameSource } from "../../files/game-module.ts";
import { playMatch, type MatchOptions } from "../../match/play-match.ts";
import type { Player } from "../../match/player.ts";
import type { Entrant } from "../../players/entrant.ts";
import { isBotFromFiles, isBuiltIn } from "../../players/kinds.ts";
import type { ModelOptions } from "../../players/llm/settings.ts";
import { hostPlayers } from "../../players/load.ts";
import { withParams } from "../../players/params.ts";
import { MAX_REPLAY_BYTES } from "../../replay/format.ts";
import type { ReplaySink } from "../../replay/recorder.ts";
import { resolveStoredConfig } from "../../replay/rules.ts";
import type { Batch, BatchOutcome, Played } from "./batch.ts";
import { unpack, type Payload } from "./payload.ts";
import { cacheOf, type Cache } from "./cache.ts";
import { simulate } from "./simulate.ts";
import { answerable, benched } from "./stand-ins.ts";

const GAMES_KEPT = 8;
const PLAYERS_KEPT = 1024;
/** Most replays fit into one small chunk, and a chunk is copied whole to the main thread. */
const FAST_GZIP = { level: 3, chunkSize: 4096 };

export interface BatchRunnerOptions {
  models?: ModelOptions;
  /** Above this many, the player that has rested longest is closed. */
  playersKept?: number;
}

/** Plays batches in this thread, and keeps their games and players ready for the next. */
export class BatchRunner {
  private readonly games = cacheOf<Game>(GAMES_KEPT);
  private readonly players: Cache<Player>;
  private closings: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: BatchRunnerOptions) {
    this.players = cacheOf(options.playersKept ?? PLAYERS_KEPT, (player) => {
      this.closings = Promise.allSettled([this.closings, player.close?.()]).then(() => undefined);
    });
  }

  async play(batch: Batch, signal: AbortSignal): Promise<BatchOutcome> {
    const game = await this.games.forceFetch(batch.game.hash, {
      context: () => gameFrom(unpack(batch.game) as GameSource),
    });
    const players: Player[] = [];
    for (const i of batch.entrants.keys()) {
      const [player, variant] = [await this.playerFor(game, batch, i), batch.variants?.[i]];
      players.push(
        variant ? { ...withParams(player, variant.params), name: variant.name } : player,
      );
    }
    const config = resolveStoredConfig(game, batch.config);
    const {
      preset,
      ticks: substepLimit,
      bots: { turnMs, bankMs },
    } = batch;
    const played: Played[] = [];
    const startedAt = performance.now();
    for (const { seed, seats } of batch.matches) {
      if (signal.aborted) break;
      const seated = seats.map((entrant) => players[entrant]);
      const match = {
        game,
        config,
        preset,
        seed,
        players: seated,
        limits: { turnMs, bankMs },
        signal,
      };
      const outcome = await playOne({ ...match, substepLimit }, batch);
      played.push(outcome);
      if (outcome.result.status !== "finished") break;
    }
    return { played, ms: performance.now() - startedAt };
  }

  async close(): Promise<void> {
    this.players.clear();
    await this.closings;
  }

  private async playerFor(game: Game, batch: Batch, index: number): Promise<Player> {
    const entrant = batch.entrants[index];
    const identity = (): Entrant => unpack(entrant) as Entrant;
    if (batch.benched?.includes(index)) return benched(identity());
    const hosting = this.host(game, entrant, batch);
    const isAnswerable = batch.forfeitsBadSetUp && isBotFromFiles(entrant);
    return isAnswerable ? answerable(hosting, identity) : hosting;
  }

  private host(game: Game, entrant: Payload, batch: Batch): Promise<Player> {
    const key = JSON.stringify([batch.game.hash, entrant.hash, batch.bots]);
    const make = async (): Promise<Player> => {
      const options = { ...batch.bots, models: this.options.models };
      const frozen = unpack(entrant) as Entrant;
      const [player] = await hostPlayers(game, [frozen], options);
      // A built-in bot travels by name alone, and another Ergon's may play differently.
      if (!isBuiltIn(frozen) || player.hash === frozen.hash) return player;
      throw new InputError(
        `its ${frozen.source} is not the one built into Ergon ${ERGON_VERSION}. Install the same Ergon on both machines.`,
      );
    };
    return this.players.forceFetch(key, { context: make });
  }
}

async function playOne(match: MatchOptions, { replays, every }: Batch): Promise<Played> {
  const buffer = replays ? new ReplayBuffer() : undefined;
  const options = { ...match, record: buffer?.record };
  const outcome =
    match.players.length > 0
      ? { result: await playMatch(options) }
      : await simulate(options, every);
  return buffer ? { ...outcome, replay: buffer.replay() } : outcome;
}

/** Holds a replay in memory, since only the league's own machine has its folder. */
class ReplayBuffer {
  private readonly lines: string[] = [];
  private bytes = 0;
  private digest = "";

  readonly record: ReplaySink = (line, text) => {
    this.lines.push(text);
    this.bytes += Buffer.byteLength(text) + 1;
    if ("digest" in line) this.digest = line.digest;
    if (this.bytes <= MAX_REPLAY_BYTES) return;
    throw new InputError(
      `A replay would pass the limit of ${MAX_REPLAY_BYTES / 2 ** 20} MB unpacked. Add --no-replay.`,
    );
  };

  replay(): Played["replay"] {
    return { digest: this.digest, gzipped: gzipSync(`${this.lines.join("\n")}\n`, FAST_GZIP) };
  }
}
