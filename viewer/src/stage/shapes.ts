import { Color } from "pixi.js";
import type { Shape } from "../../../src/core/shapes.ts";
import type { Painter } from "./painter.ts";
import type { Paint } from "./vector-layer.ts";

const LINE_PIXELS = 1.5;

/** Draws what a bot, or a game without a scene, has asked for. */
export function drawShapes(painter: Painter, shapes: readonly Shape[], usualColor: number): void {
  for (const shape of shapes) {
    const paint = paintOf(shape.color) ?? { color: usualColor };
    const outline = { ...paint, width: LINE_PIXELS };
    if (shape.type === "line") painter.ink.line([shape, { x: shape.x2, y: shape.y2 }], outline);
    else if (shape.type === "text") painter.labels.put(shape.text, shape, paint.color, paint.alpha);
    else painter.ink.circle(shape, shape.radius, shape.fill ? paint : outline);
  }
}

function paintOf(cssColor: string | undefined): Paint | undefined {
  try {
    const color = cssColor === undefined ? undefined : new Color(cssColor);
    return color && { color: color.toNumber(), alpha: color.alpha };
  } catch {
    return undefined;
  }
}
