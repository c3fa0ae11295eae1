import { clamp } from "../../../src/core/determinism/math.ts";
import type { Recording } from "./recording.ts";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

/** In keeping up, a backlog of more than a turn or two is cleared in about this time. */
const CATCH_UP_SECONDS = 0.3;
const TURNS_IN_HAND = 1.5;

/** Where in a match the viewer stands, and how it moves on. */
export class Playback {
  /** In sub-steps from the start, with a fraction while playing. */
  time = 0;
  /** The end of one turn is the start of the next. This tells which of the two is meant. */
  turn = 0;
  playing = false;
  speed = 1;
  /** More turns may come, so playing waits at the end and does not stop there. */
  awaitsMore = false;
  /** It follows a running simulation at that one's own pace, so that a change shows at once. */
  keepsUp = false;
  /** That pace, in sub-steps a second; 0 if it has none. */
  livePace = 0;

  constructor(
    private readonly recording: Recording,
    private readonly secondsPerTurn: number,
    private readonly changed: () => void,
  ) {}

  get substep(): number {
    return Math.max(0, Math.floor(this.time - this.turn * this.recording.substeps));
  }

  get position(): number {
    return this.recording.positionOf(this.turn, this.time - this.turn * this.recording.substeps);
  }

  get isAtEnd(): boolean {
    return this.time >= this.recording.duration;
  }

  seek(time: number): void {
    this.keepsUp = false;
    this.moveTo(time);
  }

  catchUp(): void {
    this.playing = this.keepsUp = true;
    this.moveTo(Math.max(this.time, this.recording.duration - this.recording.substeps));
  }

  /** Pauses after a sub-step of a turn; 0 is before its first. */
  showTurn(turn: number, substep = 0): void {
    const { recording } = this;
    this.playing = this.keepsUp = false;
    this.turn = clamp(turn, 0, recording.turns.length);
    const time =
      this.turn * recording.substeps + clamp(substep, 0, recording.substepsIn(this.turn));
    this.time = Math.min(time, recording.duration);
    this.changed();
  }

  stepTurn(direction: 1 | -1): void {
    const isInsideTurn = this.time > this.turn * this.recording.substeps;
    this.showTurn(direction < 0 && isInsideTurn ? this.turn : this.turn + direction);
  }

  stepSubstep(direction: 1 | -1): void {
    this.playing = false;
    this.seek(direction > 0 ? Math.floor(this.time) + 1 : Math.ceil(this.time) - 1);
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    this.keepsUp = false;
    // A seek would move a turn's last sub-step on to the next turn.
    if (playing) this.seek(this.isAtEnd && !this.awaitsMore ? 0 : this.time);
    else this.changed();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.keepsUp = false;
    this.changed();
  }

  shiftSpeed(direction: 1 | -1): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + direction] ?? this.speed);
  }

  advance(seconds: number): void {
    if (!this.playing || (this.isAtEnd && this.awaitsMore)) return;
    const time = this.time + seconds * this.substepsPerSecond();
    this.playing = time < this.recording.duration || this.awaitsMore;
    this.moveTo(time);
  }

  private substepsPerSecond(): number {
    const { substeps, duration } = this.recording;
    const usual = (this.speed * substeps) / this.secondsPerTurn;
    if (!this.keepsUp) return usual;
    const backlog = Math.max(0, duration - this.time - TURNS_IN_HAND * substeps);
    return (this.livePace || usual) + backlog / CATCH_UP_SECONDS;
  }

  private moveTo(time: number): void {
    const { duration, substeps, turns } = this.recording;
    this.time = clamp(time, 0, duration);
    this.turn = this.isAtEnd ? turns.length : Math.floor(this.time / substeps);
    this.changed();
  }
}
