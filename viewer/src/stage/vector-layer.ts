import { SmoothGraphics } from "pixi.js";
import { clamp } from "../../../src/core/determinism/math.ts";
import type { Point } from "../../../src/core/shapes.ts";
import { between, towards } from "../geometry.ts";
import type { Camera } from "./camera.ts";

const DASH_PIXELS = 5;
const MOST_DASHES = 200;

/** With a `width`, in pixels, it draws the outline. Without one it fills. */
export interface Paint {
  color: number;
  alpha?: number;
  width?: number;
}

/** A layer of lines and shapes, placed in world units and sharp at any zoom. */
export class VectorLayer {
  readonly view = new SmoothGraphics();

  constructor(private readonly camera: Camera) {}

  line(points: readonly Point[], paint: Paint): void {
    this.trace(points, false, { width: 1, ...paint });
  }

  polygon(points: readonly Point[], paint: Paint): void {
    this.trace(points, true, paint);
  }

  dashes(from: Point, to: Point, paint: Paint): void {
    const pixels = Math.hypot(to.x - from.x, to.y - from.y) * this.camera.pixelsPerUnit;
    const count = Math.min(MOST_DASHES, Math.ceil(pixels / DASH_PIXELS / 2));
    for (let dash = 0; dash < count; dash++) {
      this.line([between(from, to, dash / count), between(from, to, (dash + 0.5) / count)], paint);
    }
  }

  circle({ x, y }: Point, radius: number, paint: Paint): void {
    const { camera } = this;
    const pixels = Math.min(radius * camera.pixelsPerUnit, 1e6);
    if (!(pixels > 0)) return;
    this.view.circle(camera.screenX(x), camera.screenY(y), pixels);
    this.apply(paint);
  }

  arc(centre: Point, radius: number, start: number, sweep: number, paint: Paint): void {
    if (sweep !== 0) this.line(this.arcPoints(centre, radius, start, sweep), paint);
  }

  sector(centre: Point, radius: number, start: number, sweep: number, paint: Paint): void {
    if (radius > 0) this.polygon([centre, ...this.arcPoints(centre, radius, start, sweep)], paint);
  }

  clear(): void {
    this.view.clear();
  }

  private arcPoints(centre: Point, radius: number, start: number, sweep: number): Point[] {
    const smoothness = Math.sqrt(radius * this.camera.pixelsPerUnit);
    const steps = clamp(Math.ceil(Math.abs(sweep) * smoothness), 2, 200);
    return Array.from({ length: steps + 1 }, (_, step) =>
      towards(centre, start + (sweep * step) / steps, radius),
    );
  }

  private trace(points: readonly Point[], closed: boolean, paint: Paint): void {
    const { camera } = this;
    const flat: number[] = [];
    for (const point of points) {
      const [x, y] = [camera.screenX(point.x), camera.screenY(point.y)];
      // A repeated point has no direction, from which a line's edges could be worked out.
      if (x !== flat.at(-2) || y !== flat.at(-1)) flat.push(x, y);
    }
    if (flat.length < 4) return;
    this.view.poly(flat, closed);
    this.apply(paint);
  }

  private apply({ color, alpha = 1, width }: Paint): void {
    const style = { color, alpha: clamp(alpha, 0, 1) };
    if (width === undefined) this.view.fill(style);
    else this.view.stroke({ ...style, width, join: "bevel" });
  }
}
