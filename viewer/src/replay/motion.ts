import type { Counted } from "../../../src/core/contract.ts";
import { isInputError } from "../../../src/core/errors.ts";
import type { Game, WorldOptions } from "../../../src/core/game.ts";
import { clamp } from "../../../src/core/determinism/math.ts";
import type { World } from "../../../src/core/world.ts";
import { recordClip, strideFor, type Clip } from "./clip.ts";
import type { Recording } from "./recording.ts";

const TURNS_PER_KEYFRAME = 16;
const KEPT_CLIP_CHARACTERS = 10e6;
const MOST_KEPT_CLIPS = 8;

/** Works out what happened inside each turn, by playing its orders again under the real rules. */
export class Motion {
  /** From this turn on the orders do not lead to the recorded world, so only frames can be shown. */
  partsAt = Infinity;
  private readonly options: WorldOptions;
  private readonly stride: number;
  private readonly clipsToKeep: number;
  private readonly keyframes: { state: Counted; config: unknown }[] = [];
  private readonly clips = new Map<number, Clip>();
  private world: World;
  /** Runs ahead to lay keyframes. A large world has none, as one turn of it would stall a frame. */
  private lookahead: World | undefined;

  /** Gives nothing for a replay that these rules cannot set up. */
  static of(recording: Recording): Motion | undefined {
    try {
      return recording.rules && new Motion(recording, recording.rules);
    } catch (error) {
      if (isInputError(error)) return undefined;
      throw error;
    }
  }

  private constructor(
    private readonly recording: Recording,
    private readonly rules: Game,
  ) {
    const { header, config, substeps } = recording;
    const frameCharacters = JSON.stringify(header.frame).length;
    const clipsThatFit = Math.floor(KEPT_CLIP_CHARACTERS / (frameCharacters * substeps));
    this.stride = strideFor(substeps, frameCharacters);
    this.clipsToKeep = clamp(clipsThatFit, 1, MOST_KEPT_CLIPS);
    this.options = { seed: header.seed, config, players: header.players.length };
    this.world = rules.create(this.options);
    if (this.clipsToKeep === MOST_KEPT_CLIPS) this.lookahead = rules.create(this.options);
  }

  /**
   * Gives nothing if the rules have not reached the turn by the deadline, a `performance.now()`.
   * The next call goes on from there, so a far seek in a large world never holds up the page.
   */
  clip(turn: number, deadline = Infinity): Clip | undefined {
    if (turn >= this.partsAt) return undefined;
    try {
      return this.clips.get(turn) ?? (this.reach(turn, deadline) ? this.recordTurn() : undefined);
    } catch (error) {
      if (!isInputError(error)) throw error;
      this.partsAt = this.world.turn;
      return undefined;
    }
  }

  /** Uses spare time, so that even the first far seek starts from a keyframe nearby. */
  prefetchUntil(deadline: number): void {
    const { lookahead, recording } = this;
    const end = Math.min(recording.turns.length, this.partsAt);
    try {
      while (lookahead && lookahead.turn < end && performance.now() < deadline)
        this.playTurn(lookahead);
    } catch (error) {
      this.lookahead = undefined;
      if (!isInputError(error)) throw error;
    }
  }

  private reach(turn: number, deadline: number): boolean {
    const nearest = Math.min(Math.floor(turn / TURNS_PER_KEYFRAME), this.keyframes.length);
    if (this.world.turn > turn || this.world.turn < nearest * TURNS_PER_KEYFRAME) {
      const keyframe = nearest === 0 ? undefined : this.keyframes[nearest - 1];
      this.world = keyframe
        ? this.rules.restore(keyframe.state, { ...this.options, config: keyframe.config })
        : this.rules.create(this.options);
    }
    while (this.world.turn < turn) {
      if (performance.now() > deadline) return false;
      this.playTurn(this.world);
    }
    return true;
  }

  private recordTurn(): Clip | undefined {
    const { world, recording, clips } = this;
    const { turn } = world;
    const { change, orders, hash } = recording.turns[turn];
    if (change) world.change(change);
    const clip = recordClip(world, orders, recording.substepsIn(turn), this.stride);
    this.keepKeyframe(world);
    if (world.hash() !== hash) {
      this.partsAt = turn;
      return undefined;
    }
    const byDistance = [...clips.keys()].sort((a, b) => Math.abs(a - turn) - Math.abs(b - turn));
    for (const far of byDistance.slice(this.clipsToKeep - 1)) clips.delete(far);
    clips.set(turn, clip);
    return clip;
  }

  private playTurn(world: World): void {
    const { change, orders } = this.recording.turns[world.turn];
    if (change) world.change(change);
    world.step(orders, { events: false });
    this.keepKeyframe(world);
  }

  private keepKeyframe(world: World): void {
    const { keyframes } = this;
    if (world.turn === (keyframes.length + 1) * TURNS_PER_KEYFRAME)
      keyframes.push({ state: world.snapshot(), config: world.config });
  }
}
