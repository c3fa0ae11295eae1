import { Container } from "pixi.js";
import { clamp } from "../../../src/core/determinism/math.ts";
import type { Point } from "../../../src/core/shapes.ts";
import { NIGHT } from "../palette.ts";
import { BUBBLE, DOT, GLOW, STREAK } from "./art.ts";
import { Atlas, type Art } from "./atlas.ts";
import { areaAround, type Area, type Camera } from "./camera.ts";
import { Labels } from "./labels.ts";
import { VectorLayer } from "./vector-layer.ts";
import { SpriteLayer } from "./sprite-layer.ts";
import { tint } from "./tint.ts";

const GAUGE_PIXELS = 3;

/**
 * What a scene draws with. Each picture is drawn afresh from its moment alone, so playing, stepping
 * back and seeking all look the same. The layers are listed from the bottom up.
 */
export class Painter {
  readonly view = new Container();
  readonly backdrop: SpriteLayer;
  readonly ground: VectorLayer;
  readonly crowd: SpriteLayer;
  /** Adds light to what lies under it. */
  readonly light: SpriteLayer;
  readonly ink: VectorLayer;
  readonly labels: Labels;
  readonly marks: SpriteLayer;
  private readonly layers: (SpriteLayer | VectorLayer | Labels)[];

  constructor(
    readonly camera: Camera,
    hasWebGl: boolean,
    art: readonly Art[] = [],
  ) {
    const atlas = new Atlas();
    // From afar, neighbours in the atlas bleed a little. Added later, they would change a picture.
    for (const piece of [DOT, GLOW, BUBBLE, STREAK, ...art]) atlas.textureOf(piece);
    const sprites = (): SpriteLayer => new SpriteLayer(camera, atlas, hasWebGl);
    this.layers = [
      (this.backdrop = sprites()),
      (this.ground = new VectorLayer(camera)),
      (this.crowd = sprites()),
      (this.light = sprites()),
      (this.ink = new VectorLayer(camera)),
      (this.labels = new Labels(camera)),
      (this.marks = sprites()),
    ];
    // On a plain canvas, PixiJS goes on adding in the layers that follow, and washes them out.
    if (hasWebGl) this.light.view.blendMode = "add";
    this.view.addChild(...this.layers.map(({ view }) => view));
  }

  paint(draw: () => void): void {
    for (const layer of this.layers) layer.clear();
    draw();
    for (const layer of this.layers) if ("finish" in layer) layer.finish();
  }

  /** The world units that a number of pixels covers. */
  px(pixels: number): number {
    return pixels / this.camera.pixelsPerUnit;
  }

  /** A place that is lower on the screen by a distance in world units. */
  below({ x, y }: Point, distance: number): Point {
    return { x, y: y + distance * this.camera.down };
  }

  /** The part of the world that is on the stage. */
  visible(): Area {
    const { camera } = this;
    const corner = { x: camera.width, y: camera.height };
    return areaAround([camera.toWorld({ x: 0, y: 0 }), camera.toWorld(corner)], 0);
  }

  sees({ x, y }: Point, radius: number): boolean {
    const { centre, width, height } = this.camera;
    return (
      Math.abs(x - centre.x) <= this.px(width / 2) + radius &&
      Math.abs(y - centre.y) <= this.px(height / 2) + radius
    );
  }

  /** Draws with everything moved, as a world that wraps around needs for its neighbours. */
  shifted(by: Point, draw: () => void): void {
    const { centre } = this.camera;
    this.camera.centre = { x: centre.x - by.x, y: centre.y - by.y };
    try {
      draw();
    } finally {
      this.camera.centre = centre;
    }
  }

  /** A bar centred on a place, filled from the left. */
  gauge({ x, y }: Point, pixels: number, share: number, color: number): void {
    const [width, height, edge] = [this.px(pixels), this.px(GAUGE_PIXELS), this.px(1)];
    const bar = { x: x - width / 2, y: y - height / 2, width, height };
    const rim = {
      x: bar.x - edge,
      y: bar.y - edge,
      width: width + 2 * edge,
      height: height + 2 * edge,
    };
    this.marks.block(rim, tint(NIGHT, 0.7));
    this.marks.block(bar, tint(color, 0.22));
    this.marks.block({ ...bar, width: width * clamp(share || 0, 0, 1) }, tint(color));
  }
}
