import type { GameEvent } from "../../../src/core/contract.ts";
import type { Frame } from "../../../src/core/world.ts";
import type { TurnLine } from "../../../src/replay/format.ts";
import type { Clip } from "./clip.ts";
import type { Motion } from "./motion.ts";
import type { Recording } from "./recording.ts";

/** How long one picture may wait for the rules before it makes do with the recorded frames. */
const WAIT_MS = 20;

/** A time between two pictures of the world: `share` of the way from one to the other. */
export interface Between<Picture> {
  from: Picture;
  to: Picture;
  share: number;
}

/** One instant of a match, which is all that a scene needs to draw it. */
export class Moment<Picture = unknown, Event = GameEvent> implements Between<Picture> {
  readonly frame: Frame;
  readonly from: Picture;
  readonly to: Picture;
  readonly share: number;
  /** The rules were still catching up, so asking again will give the real motion. */
  isRough = false;
  private waitMs = WAIT_MS;

  constructor(
    private readonly recording: Recording,
    private readonly motion: Motion | undefined,
    readonly time: number,
  ) {
    const { from, to, share } = this.framesAt(time);
    this.frame = from;
    this.from = from.scene as Picture;
    this.to = to.scene as Picture;
    this.share = share;
  }

  /** The time in turns, for animations that should stand still with the match. */
  get turns(): number {
    return this.time / this.recording.substeps;
  }

  /** What the players ordered for the turn in play, as they wrote it. */
  get orders(): readonly unknown[] {
    return this.recording.turns[Math.floor(this.turns)]?.orders ?? [];
  }

  /** The sub-step that led to the picture `from`, and its turn's line. Missing at the very start. */
  get lastSubstep(): { line: TurnLine; substep: number } | undefined {
    const { substeps, turns } = this.recording;
    const turn = Math.floor((Math.floor(this.time) - 1) / substeps);
    const line = turns[turn] as TurnLine | undefined;
    return line && { line, substep: Math.floor(this.time) - turn * substeps };
  }

  /** The world some turns ago, or as the match began. */
  earlier(turns: number): Between<Picture> {
    const time = Math.max(0, this.time - turns * this.recording.substeps);
    const { from, to, share } = this.framesAt(time);
    return { from: from.scene as Picture, to: to.scene as Picture, share };
  }

  /** Visits the events of the last `turns` turns, each with how many turns old it is. */
  forRecent(turns: number, visit: (event: Event, age: number) => void): void {
    const { substeps, turns: lines } = this.recording;
    const last = Math.min(Math.floor(this.turns), lines.length - 1);
    for (let turn = Math.max(0, Math.ceil(this.turns - turns) - 1); turn <= last; turn++) {
      for (const event of lines[turn].events) {
        const age = (this.time - turn * substeps - event.substep) / substeps;
        if (age >= 0 && age < turns) visit(event as Event, age);
      }
    }
  }

  private framesAt(time: number): Between<Frame> {
    const { recording } = this;
    if (time >= recording.duration) {
      const last = recording.frameBefore(recording.turns.length);
      return { from: last, to: last, share: 0 };
    }
    const turn = Math.floor(time / recording.substeps);
    const { frames, stride } = this.clipOf(turn);
    const substep = time - turn * recording.substeps;
    const index = Math.floor(substep / stride);
    const span = Math.min(stride, recording.substepsIn(turn) - index * stride);
    return { from: frames[index], to: frames[index + 1], share: (substep - index * stride) / span };
  }

  private clipOf(turn: number): Clip {
    const { recording, motion } = this;
    const startMs = performance.now();
    const clip = motion?.clip(turn, startMs + this.waitMs);
    this.waitMs -= performance.now() - startMs;
    if (clip) return clip;
    if (motion && turn < motion.partsAt) this.isRough = true;
    const frames = [recording.frameBefore(turn), recording.frameBefore(turn + 1)];
    return { frames, stride: recording.substeps };
  }
}
