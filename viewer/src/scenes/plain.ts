import type { Point, Shape } from "../../../src/core/shapes.ts";
import { INK, MUTED } from "../palette.ts";
import { jsonEditor } from "../play/json-editor.tsx";
import type { Recording } from "../replay/recording.ts";
import { areaAround, centreOf, type Area } from "../stage/camera.ts";
import { drawShapes } from "../stage/shapes.ts";
import type { Scene } from "./scene.ts";

const MARGIN_SHARE = 0.06;

/** For a game that has no scene of its own: the shapes in its frames, fitted to their bounds. */
export function plainScene(recording: Recording): Scene {
  let corners: Point[] = [];
  let framesMeasured = 0;

  /** It only ever grows, so that the picture does not jump from turn to turn. */
  function bounds(): Area {
    for (; framesMeasured <= recording.turns.length; framesMeasured++) {
      const { shapes = [] } = recording.frameBefore(framesMeasured);
      if (shapes.length === 0) continue;
      const { x, y, width, height } = areaAround([...corners, ...shapes.flatMap(cornersOf)], 0);
      corners = [
        { x, y },
        { x: x + width, y: y + height },
      ];
    }
    const { width, height } = areaAround(corners, 0);
    return areaAround(corners, Math.max(width, height) * MARGIN_SHARE || 1);
  }

  return {
    get world() {
      return bounds();
    },
    secondsPerTurn: 0.5,
    isPlain: true,
    editor: jsonEditor,
    draw(painter, { frame }) {
      if (frame.shapes) drawShapes(painter, frame.shapes, INK);
      else painter.labels.put("There is no picture of this match.", centreOf(bounds()), MUTED);
    },
    bodies: () => [],
    body: () => undefined,
    bodiesIn: () => [],
    isKey: () => true,
  };
}

function cornersOf(shape: Shape): Point[] {
  if (shape.type === "line") return [shape, { x: shape.x2, y: shape.y2 }];
  const radius = shape.type === "circle" ? shape.radius : 0;
  return [-radius, radius].map((reach) => ({ x: shape.x + reach, y: shape.y + reach }));
}
