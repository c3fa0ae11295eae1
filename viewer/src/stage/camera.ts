import { clamp } from "../../../src/core/determinism/math.ts";
import type { Point } from "../../../src/core/shapes.ts";

export interface Area extends Point {
  width: number;
  height: number;
}

const MARGIN_PIXELS = 18;
const WIDEST_ZOOM = 0.6;
const CLOSEST_ZOOM = 40;
const CLOSEST_PIXELS_PER_UNIT = 40;

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function areaAround(points: Iterable<Point>, margin: number): Area {
  let [left, right, low, high] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    low = Math.min(low, y);
    high = Math.max(high, y);
  }
  if (left > right) left = right = low = high = 0;
  const [width, height] = [right - left + 2 * margin, high - low + 2 * margin];
  return { x: left - margin, y: low - margin, width, height };
}

/** Maps the world to the stage's pixels, which count from its top left corner. */
export class Camera {
  /** `action` keeps the play in view by itself, and `follow` the selected body. */
  mode: "action" | "follow" | "free" = "action";
  width = 1;
  height = 1;
  centre: Point = { x: 0, y: 0 };
  pixelsPerUnit = 1;
  /** Which way the world's y runs on the screen: 1 down, −1 up. */
  down: 1 | -1 = -1;

  screenX(x: number): number {
    return (x - this.centre.x) * this.pixelsPerUnit + this.width / 2;
  }

  screenY(y: number): number {
    return (y - this.centre.y) * this.pixelsPerUnit * this.down + this.height / 2;
  }

  toWorld({ x, y }: Point): Point {
    return {
      x: this.centre.x + (x - this.width / 2) / this.pixelsPerUnit,
      y: this.centre.y + ((y - this.height / 2) * this.down) / this.pixelsPerUnit,
    };
  }

  shows({ x, y }: Point): boolean {
    const [left, top] = [this.screenX(x), this.screenY(y)];
    return Math.min(left, top, this.width - left, this.height - top) >= MARGIN_PIXELS - 1;
  }

  frame(area: Area): void {
    this.centre = centreOf(area);
    this.pixelsPerUnit = this.scaleToFit(area);
  }

  pan(pixels: Point): void {
    this.mode = "free";
    this.centre = this.toWorld({ x: this.width / 2 - pixels.x, y: this.height / 2 - pixels.y });
  }

  /** Keeps the place under `pivot` where it is, unless a body is being followed. */
  zoom(factor: number, world: Area, pivot = { x: this.width / 2, y: this.height / 2 }): void {
    const fit = this.scaleToFit(world);
    const closest = Math.max(fit * CLOSEST_ZOOM, CLOSEST_PIXELS_PER_UNIT);
    const held = this.toWorld(pivot);
    this.pixelsPerUnit = clamp(this.pixelsPerUnit * factor, fit * WIDEST_ZOOM, closest);
    if (this.mode === "follow") return;
    this.pan({ x: pivot.x - this.screenX(held.x), y: pivot.y - this.screenY(held.y) });
  }

  private scaleToFit({ width, height }: Area): number {
    const room = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN_PIXELS);
    return Math.min(room(this.width) / width, room(this.height) / height);
  }
}
