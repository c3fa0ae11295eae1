// Steps many worlds at once, whatever their learners see and answer.
import { availableParallelism } from "node:os";
import { seededRandom } from "../core/determinism/random.ts";
import { InputError } from "../core/errors.ts";
import { plural, quote } from "../core/wording.ts";
import { closePlayers } from "../players/load.ts";
import type { MatchResult } from "../replay/format.ts";
import { Episode } from "./episode.ts";
import { COMMAND, NEXT_SEED, type Progress, type StepControl } from "./progress.ts";
import { saveEpisode } from "./save.ts";
import type { TrainingSetup } from "./setup.ts";

/** Gives the orders of an episode's learners. */
type Decide = (episode: Episode) => unknown[];

/** `changed` started or stepped. `replaced` ended, and were followed in the same step. */
export type Show<Shown> = (changed: readonly Episode[], replaced: readonly Episode[]) => Shown;

/** Which worlds start an episode, and which play a turn. */
export interface Plan {
  resetting: number[];
  stepping: number[];
  seeds: ArrayLike<number> | undefined;
}

export class Batch {
  /** By world: the episode that runs, or that has ended and not been followed yet. */
  private readonly episodes: (Episode | undefined)[] = [];
  /** By world: the last episode that ended. */
  private readonly ended: (Episode | undefined)[] = [];
  private readonly lastSeeds: (number | undefined)[] = [];
  private status: "ready" | "busy" | "closed" = "ready";

  constructor(private readonly setup: TrainingSetup) {}

  /** Checks a step, and changes nothing. */
  plan({ commands, seeds }: StepControl): Plan {
    const { worlds } = this.setup;
    this.requireReady();
    if (commands !== undefined) requireCount("commands", commands, worlds, "one per world");
    if (seeds !== undefined) requireCount("seeds", seeds, worlds, "one per world");
    const plan: Plan = { resetting: [], stepping: [], seeds };
    for (let world = 0; world < worlds; world++) {
      const command = commands ? commands[world] : COMMAND.step;
      if (command === COMMAND.wait) continue;
      if (seeds && seeds[world] !== NEXT_SEED) requireSeed(seeds[world]);
      (this.isToReset(world, command) ? plan.resetting : plan.stepping).push(world);
    }
    return plan;
  }

  /** After an error, the worlds that took part must be reset. */
  async advance<Shown>(
    { resetting, stepping, seeds }: Plan,
    decide: Decide,
    show: Show<Shown>,
  ): Promise<Progress & Shown> {
    this.status = "busy";
    try {
      const played = stepping.map((world) => this.episodes[world] as Episode);
      await stepAll(played, decide);
      const progress = this.progressOf(played);
      const replaced = this.setup.autoreset === "same-step" ? played.filter(({ end }) => end) : [];
      const started = await this.startAll(
        [...resetting, ...replaced.map(({ world }) => world)],
        seeds,
      );
      progress.started = started.map(({ start }) => start);
      const changed = [...played.filter((each) => this.episodes[each.world] === each), ...started];
      return Object.assign(progress, show(changed, replaced));
    } catch (error) {
      await this.abandon([...resetting, ...stepping]);
      throw error;
    } finally {
      if (this.status === "busy") this.status = "ready";
    }
  }

  /** Saves a world's last ended episode, or the one that it plays now. */
  async save(path: string, world: number, isCurrent: boolean): Promise<MatchResult> {
    const { worlds } = this.setup;
    this.requireReady();
    if (!Number.isInteger(world) || world < 0 || world >= worlds)
      throw new InputError(`There is no world ${quote(world)}: they go from 0 to ${worlds - 1}.`);
    const episode = (isCurrent ? this.episodes : this.ended)[world];
    if (episode) return saveEpisode(this.setup, episode, path);
    throw new InputError(
      `World ${world} has not ${isCurrent ? "started" : "ended"} an episode yet.`,
    );
  }

  /** Plays an episode apart from the worlds, with one decision for each turn, and saves it. */
  async saveAfresh(path: string, seed: number, turns: readonly Decide[]): Promise<MatchResult> {
    this.requireReady();
    requireSeed(seed);
    const episode = new Episode(this.setup, 0, seed);
    try {
      await episode.startOpponents();
      for (const [played, decide] of turns.entries()) {
        if (episode.end) {
          throw new InputError(
            `The episode ends after ${plural(played, "step")}, and ${turns.length} were given.`,
          );
        }
        await episode.step(decide(episode));
      }
    } finally {
      await episode.close();
    }
    return saveEpisode(this.setup, episode, path);
  }

  async close(): Promise<void> {
    if (this.status === "closed") return;
    this.status = "closed";
    await this.abandon([...this.episodes.keys()]);
    await closePlayers(this.setup.opponents.map(({ player }) => player));
  }

  private requireOpen(): void {
    if (this.status === "closed") throw new InputError("This environment has been closed.");
  }

  private requireReady(): void {
    this.requireOpen();
    if (this.status === "busy")
      throw new InputError("The last step has not ended. Await it first.");
  }

  private isToReset(world: number, command: number): boolean {
    if (command === COMMAND.reset) return true;
    if (command !== COMMAND.step)
      throw new InputError(
        `A command is 0 to wait, 1 to step or 2 to reset, not ${quote(command)}.`,
      );
    const episode = this.episodes[world];
    if (!episode) throw new InputError(`World ${world} has no episode. Reset it first.`);
    if (episode.end && this.setup.autoreset === "none")
      throw new InputError(`The episode in world ${world} has ended. Reset it first.`);
    return episode.end !== undefined;
  }

  private progressOf(played: readonly Episode[]): Progress {
    const { worlds, learners } = this.setup;
    const progress: Progress = {
      rewards: new Float32Array(worlds * learners),
      terminated: new Uint8Array(worlds),
      truncated: new Uint8Array(worlds),
      started: [],
      ended: [],
    };
    for (const episode of played) {
      const { world, rewards, end } = episode;
      for (let i = 0; i < learners; i++) progress.rewards[world * learners + i] = rewards[i];
      if (!end) continue;
      (end.terminated ? progress.terminated : progress.truncated)[world] = 1;
      progress.ended.push(end);
      this.ended[world] = episode;
    }
    return progress;
  }

  private async startAll(worlds: number[], seeds: Plan["seeds"]): Promise<Episode[]> {
    await this.abandon(worlds);
    this.requireOpen();
    const episodes = worlds.map((world) => {
      const given = seeds?.[world] ?? NEXT_SEED;
      const seed = given === NEXT_SEED ? seedAfter(this.lastSeeds[world]) : given;
      this.lastSeeds[world] = seed;
      return (this.episodes[world] = new Episode(this.setup, world, seed));
    });
    await forEachHosted(episodes, (episode) => episode.startOpponents());
    return episodes;
  }

  private async abandon(worlds: readonly number[]): Promise<void> {
    const episodes = worlds.flatMap((world) => this.episodes[world] ?? []);
    for (const world of worlds) this.episodes[world] = undefined;
    await forEachHosted(episodes, (episode) => episode.close());
  }
}

export function requireCount(
  what: string,
  list: ArrayLike<unknown>,
  count: number,
  why: string,
): void {
  if (typeof list === "object" && list?.length === count) return;
  const given = typeof list === "object" ? (list?.length ?? quote(list)) : quote(list);
  throw new InputError(`The ${what} must be a list of ${count}, ${why}, not ${given}.`);
}

export function requireSeed(seed: number): void {
  if (Number.isSafeInteger(seed) && seed >= 0) return;
  throw new InputError(`A seed is a whole number from 0 to 2^53 − 1, not ${quote(seed)}.`);
}

/** All 53 bits, since with fewer two worlds would in time fall into the same run of episodes. */
function seedAfter(last: number | undefined): number {
  const random = last === undefined ? Math.random : seededRandom(last, "next episode");
  return Math.floor(random() * 2 ** 21) * 2 ** 32 + Math.floor(random() * 2 ** 32);
}

async function stepAll(episodes: readonly Episode[], decide: Decide): Promise<void> {
  for (const episode of episodes) if (episode.isImmediate) episode.stepAtOnce(decide(episode));
  await forEachHosted(episodes, (episode) => episode.step(decide(episode)));
}

/** No more at once than there are cores, so that a bot's clock does not run while it waits for one. */
async function forEachHosted(
  episodes: readonly Episode[],
  work: (episode: Episode) => Promise<void>,
): Promise<void> {
  const hosted = episodes.filter(({ isImmediate }) => !isImmediate);
  if (hosted.length === 0) return;
  const queue = hosted.values();
  const lanes = Array.from({ length: availableParallelism() }, async () => {
    for (const episode of queue) await work(episode);
  });
  for (const lane of await Promise.allSettled(lanes))
    if (lane.status === "rejected") throw lane.reason;
}
