import type { Frame, StepResult, World } from "../../../src/core/world.ts";

const MOST_FRAMES = 1000;
const MOST_CHARACTERS = 50e6;

/** One turn in motion: a frame as it begins, after every `stride` sub-steps, and as it ends. */
export interface Clip {
  frames: Frame[];
  stride: number;
}

/** How many sub-steps lie between frames: 1, unless a turn's frames would not fit in memory. */
export function strideFor(substeps: number, frameCharacters: number): number {
  const frames = Math.max(1, Math.min(MOST_FRAMES, Math.floor(MOST_CHARACTERS / frameCharacters)));
  return Math.ceil(substeps / frames);
}

/** Plays one turn, and keeps its frames. */
export function recordClip(
  world: World,
  orders: readonly unknown[],
  substeps: number,
  stride: number,
  events = false,
): Clip & { result: StepResult } {
  const frames = [world.frame()];
  const watch = (substep: number): void => {
    if (substep % stride === 0 && substep < substeps) frames.push(world.frame());
  };
  const result = world.step(orders, { watch, substeps, events });
  frames.push(world.frame());
  return { frames, stride, result };
}
