import { CanvasRenderer, isWebGLSupported, WebGLRenderer } from "pixi.js";
import { TAU } from "../../../src/core/determinism/math.ts";
import { NIGHT, playerColor, WHITE } from "../palette.ts";
import type { Body } from "../scenes/scene.ts";
import type { Viewing } from "../viewing.ts";
import { Painter } from "./painter.ts";
import { drawShapes } from "./shapes.ts";

const SHARPEST_RESOLUTION = 2;

/** The canvas on which a match is drawn. */
export class Stage {
  readonly hasWebGl: boolean;
  private readonly painter: Painter;

  static async open(canvas: HTMLCanvasElement, viewing: Viewing): Promise<Stage> {
    const renderer = isWebGLSupported(false) ? new WebGLRenderer() : new CanvasRenderer();
    await renderer.init({
      canvas,
      background: NIGHT,
      resolution: Math.min(devicePixelRatio, SHARPEST_RESOLUTION),
      // The page has its own events and its own controls for the keyboard.
      skipExtensionImports: true,
      // Pictures are drawn only on a change, so the last one must stay for "Save image".
      preserveDrawingBuffer: true,
    });
    return new Stage(renderer, viewing);
  }

  private constructor(
    private readonly renderer: WebGLRenderer | CanvasRenderer,
    private readonly viewing: Viewing,
  ) {
    this.hasWebGl = renderer instanceof WebGLRenderer;
    this.painter = new Painter(viewing.camera, this.hasWebGl, viewing.scene.art);
  }

  draw(): void {
    const { renderer, painter, viewing } = this;
    const { width, height } = viewing.camera;
    if (renderer.screen.width !== width || renderer.screen.height !== height) {
      renderer.resize(width, height);
    }
    painter.paint(() =>
      viewing.withScene((scene, moment) => {
        viewing.aimCamera();
        scene.draw(painter, moment, viewing.selected);
        if (viewing.showsDrawings) this.drawPlayersDrawings();
        if (viewing.playback.isAtEnd) viewing.seat?.preview(painter);
        const body = viewing.selectedBody();
        if (body) this.drawSelection(body);
      }),
    );
    renderer.render(painter.view);
  }

  close(): void {
    this.painter.view.destroy({ children: true });
    this.renderer.destroy();
  }

  private drawPlayersDrawings(): void {
    const { recording, playback } = this.viewing;
    recording.conductIn(playback.turn)?.reports?.forEach(({ draw = [] }, player) => {
      drawShapes(this.painter, draw, playerColor(player));
    });
  }

  private drawSelection(body: Body): void {
    const { painter } = this;
    const radius = Math.max(body.radius, painter.px(16)) + painter.px(6);
    for (let corner = 0; corner < 4; corner++) {
      const paint = { color: WHITE, alpha: 0.9, width: 1.5 };
      painter.ink.arc(body, radius, (TAU * (corner + 0.3)) / 4, TAU / 10, paint);
    }
  }
}
