// The pictures that every scene uses.
import { TAU } from "../../../src/core/determinism/math.ts";
import type { Art } from "./atlas.ts";

export function oval(
  brush: CanvasRenderingContext2D,
  [x, y, width, height = width]: readonly number[],
  color = "white",
): void {
  brush.fillStyle = color;
  brush.beginPath();
  brush.ellipse(x, y, width, height, 0, 0, TAU);
  brush.fill();
}

function fade(gradient: CanvasGradient, alphaAt: (share: number) => number): Art {
  return (brush) => {
    for (let stop = 0; stop <= 16; stop++) {
      gradient.addColorStop(stop / 16, `rgb(255 255 255 / ${alphaAt(stop / 16).toFixed(4)})`);
    }
    brush.fillStyle = gradient;
    brush.fillRect(-1, -1, 2, 2);
  };
}

function radial(alphaAt: (radius: number) => number): Art {
  return (brush) => fade(brush.createRadialGradient(0, 0, 0, 0, 0, 1), alphaAt)(brush);
}

export const DOT: Art = (brush) => oval(brush, [0, 0, 0.95]);
export const GLOW = radial((radius) => (1 - radius) ** 2.4);
/** Clear in the middle and bright near the edge, like a soap bubble. */
export const BUBBLE = radial((radius) => (radius === 1 ? 0 : 0.08 + radius ** 5));

/** Bright along its x axis and fading to either side. */
export const STREAK: Art = (brush) => {
  const across = brush.createLinearGradient(0, -1, 0, 1);
  brush.scale(1.1, 1);
  fade(across, (share) => (1 - Math.abs(2 * share - 1)) ** 2)(brush);
};
