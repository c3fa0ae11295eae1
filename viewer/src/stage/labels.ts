import { Container, Text, TextStyle } from "pixi.js";
import type { Point } from "../../../src/core/shapes.ts";
import { css, NIGHT } from "../palette.ts";
import type { Camera } from "./camera.ts";

const MOST_LABELS = 1200;
const OFF_STAGE_PIXELS = 200;

const FIGURE_PIXELS = { width: 44, height: 13 };
const STYLE = new TextStyle({
  fontFamily: ["system-ui", "Segoe UI", "Liberation Sans", "sans-serif"],
  fontSize: 12,
  fontWeight: "600",
  fill: "white",
  stroke: { color: css(NIGHT), width: 3, join: "round" },
});

/** A layer of words, the same size at any zoom. Each is set in type once, while it stays in use. */
export class Labels {
  readonly view = new Container();
  private spare = new Map<string, Text[]>();
  private used = new Map<string, Text[]>();
  private stacked: Point[] = [];
  private count = 0;

  constructor(private readonly camera: Camera) {}

  put(text: string, at: Point, color: number, alpha = 1): void {
    const { camera, used } = this;
    const [x, y] = [Math.round(camera.screenX(at.x)), Math.round(camera.screenY(at.y))];
    const beyond = Math.max(-x, -y, x - camera.width, y - camera.height);
    if (beyond > OFF_STAGE_PIXELS || this.count++ >= MOST_LABELS) return;
    const label =
      this.spare.get(text)?.pop() ??
      this.view.addChild(new Text({ text, style: STYLE, anchor: 0.5, roundPixels: true }));
    label.position.set(x, y);
    label.tint = color;
    label.alpha = alpha;
    used.set(text, [...(used.get(text) ?? []), label]);
  }

  /** Puts a short figure under any stacked before it that it would cover. */
  stack(text: string, at: Point, color: number, alpha: number): void {
    const { camera, stacked } = this;
    const { width, height } = FIGURE_PIXELS;
    const pixel = { x: camera.screenX(at.x), y: camera.screenY(at.y) };
    for (const { x, y } of stacked) {
      if (Math.abs(x - pixel.x) < width && Math.abs(y - pixel.y) < height) pixel.y = y + height;
    }
    stacked.push(pixel);
    this.put(text, camera.toWorld(pixel), color, alpha);
  }

  clear(): void {
    this.stacked = [];
    this.spare = this.used;
    this.used = new Map();
    this.count = 0;
  }

  finish(): void {
    for (const labels of this.spare.values()) for (const label of labels) label.destroy();
    this.spare.clear();
  }
}
