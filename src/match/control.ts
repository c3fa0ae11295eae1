import type { Change, Slider } from "../core/contract.ts";
import { isRecord } from "../core/data.ts";
import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import type { World } from "../core/world.ts";

/** The scenario's own changes move the sliders too, and are looked for this often. */
const REFRESH_MS = 250;
const LONGEST_NAP_MS = 60_000;

export interface ControlState {
  paused: boolean;
  /** Null is as fast as it goes. */
  ticksPerSecond: number | null;
  /** Empty until the run has begun, and for a game that takes no changes. */
  sliders: Slider[];
}

/** Pauses, paces and changes one running simulation. All of it acts between turns. */
export class SimulationControl {
  /** @internal Each change that was made, with the turn that it came before. */
  readonly made: { turn: number; set: Change }[] = [];
  private paused = false;
  private ticksPerSecond: number | null = null;
  private turnsAllowed = 0;
  private world: World | undefined;
  private pending: Change | undefined;
  private lastTurnAt = -Infinity;
  private told = { at: -Infinity, state: "" };
  private wake: (() => void) | undefined;
  private readonly listeners = new Set<(state: ControlState) => void>();

  state(): ControlState {
    const { paused, ticksPerSecond, pending = {} } = this;
    const sliders = (this.world?.sliders() ?? []).map((slider) => {
      const value = pending[slider.key];
      return typeof value === "number" ? { ...slider, value } : slider;
    });
    return { paused, ticksPerSecond, sliders };
  }

  /** Calls the listener whenever `state()` has changed. Gives the function that ends this. */
  subscribe(listener: (state: ControlState) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  pause(): void {
    this.paused = true;
    this.announce();
  }

  resume(): void {
    this.paused = false;
    this.turnsAllowed = 0;
    this.announce();
  }

  /** Pauses, and lets one more turn through. */
  step(): void {
    this.turnsAllowed += 1;
    this.pause();
  }

  setPace(ticksPerSecond: number | null): void {
    if (ticksPerSecond !== null && !(Number.isFinite(ticksPerSecond) && ticksPerSecond > 0)) {
      throw new InputError(
        `The pace must be more than 0 ticks a second, or null, not ${quote(ticksPerSecond)}.`,
      );
    }
    this.ticksPerSecond = ticksPerSecond;
    this.announce();
  }

  /** Is checked at once, and acts from the first tick of the next turn. */
  change(change: Change): void {
    if (!isRecord(change) || Object.keys(change).length === 0)
      throw new InputError('A change holds keys with new values, such as { "a.b": 1 }.');
    if (!this.world) throw new InputError("The simulation is not running, so nothing can change.");
    // The world must get just what a replay will hold.
    const pending = { ...this.pending, ...(JSON.parse(JSON.stringify(change)) as Change) };
    this.world.configWith(pending);
    this.pending = pending;
    this.announce();
  }

  /** @internal Takes the world as the run begins, and nothing as it ends. */
  attach(world: World | undefined): void {
    this.world = world;
    if (world) this.announce();
  }

  /** @internal Waits until a turn of so many ticks is due, or the run is stopped. */
  async untilDue(ticks: number, signal?: AbortSignal): Promise<void> {
    if (performance.now() - this.told.at > REFRESH_MS) this.announce();
    while (!signal?.aborted && this.msUntilDue(ticks) > 0)
      await this.nap(Math.min(this.msUntilDue(ticks), LONGEST_NAP_MS), signal);
    if (this.paused) this.turnsAllowed -= 1;
    // A timer that fires late is made up for, but a pause or a slow turn is not.
    const turnMs = this.msFor(ticks);
    const [now, dueAt] = [performance.now(), this.lastTurnAt + turnMs];
    this.lastTurnAt = now - dueAt < turnMs ? Math.min(now, dueAt) : now;
  }

  /** @internal All that was changed since the last turn. */
  takeChange(): Change | undefined {
    const { pending, world } = this;
    if (pending && world) this.made.push({ turn: world.turn, set: pending });
    this.pending = undefined;
    return pending;
  }

  private msUntilDue(ticks: number): number {
    if (this.paused) return this.turnsAllowed > 0 ? 0 : Infinity;
    return this.lastTurnAt + this.msFor(ticks) - performance.now();
  }

  private msFor(ticks: number): number {
    return (1000 * ticks) / (this.ticksPerSecond ?? Infinity);
  }

  private nap(ms: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      signal?.addEventListener("abort", wake);
      this.wake = wake;
    });
  }

  private announce(): void {
    this.wake?.();
    const state = this.state();
    const before = this.told.state;
    this.told = { at: performance.now(), state: JSON.stringify(state) };
    if (this.told.state !== before) for (const listener of this.listeners) listener(state);
  }
}
