import { signedAngle } from "../../src/core/determinism/math.ts";
import type { Point } from "../../src/core/shapes.ts";

export interface Pose extends Point {
  heading: number;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function mixAngles(from: number, to: number, share: number): number {
  return from + signedAngle(to - from) * share;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function towards({ x, y }: Point, angle: number, distance: number): Point {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

/** An outline, given as [ahead, left] pairs, at a body's place, heading and size. */
export function outlineAt(pose: Pose, size: number, outline: readonly number[][]): Point[] {
  const [cos, sin] = [Math.cos(pose.heading) * size, Math.sin(pose.heading) * size];
  return outline.map(([ahead, left]) => ({
    x: pose.x + ahead * cos - left * sin,
    y: pose.y + ahead * sin + left * cos,
  }));
}

/** A whole outline from its left half, which runs from the nose to the tail. */
export function mirrored(half: readonly number[][]): number[][] {
  const right = half.filter(([, left]) => left !== 0).map(([ahead, left]) => [ahead, -left]);
  return [...half, ...right.reverse()];
}

/** Looks random, from 0 to 1, but is always the same for the same two whole numbers. */
export function noise(first: number, second = 0): number {
  const stirred = Math.imul(first ^ 0x9e3779b9, 0x85ebca6b) ^ Math.imul(second + 1, 0xc2b2ae35);
  const folded = Math.imul(stirred ^ (stirred >>> 15), 0x2c1b3c6d);
  return (Math.imul(folded ^ (folded >>> 13), 0x297a2d39) >>> 0) / 2 ** 32;
}
