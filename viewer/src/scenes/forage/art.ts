// The creatures and plants of forage. Their whites take a tint, and their dark lines stay dark.
import { TAU } from "../../../../src/core/determinism/math.ts";
import { noise } from "../../geometry.ts";
import { oval } from "../../stage/art.ts";
import type { Art } from "../../stage/atlas.ts";

type Brush = CanvasRenderingContext2D;

export const DARK = "#171a20";
export const SHADE = "#b9b9b9";

function lines(brush: Brush, path: string, width: number, color = DARK): void {
  brush.lineWidth = width;
  brush.strokeStyle = color;
  brush.stroke(new Path2D(path));
}

function outlined(path: string): Art {
  return (brush) => {
    lines(brush, path, 0.22);
    brush.fill(new Path2D(path));
  };
}

/** A round body with a dark edge, lit from above. */
function trunk(brush: Brush, [x, y, width, height]: readonly number[]): void {
  oval(brush, [x, y, width + 0.08, height + 0.08], DARK);
  oval(brush, [x, y, width, height], SHADE);
  oval(brush, [x, y - height * 0.12, width * 0.93, height * 0.86]);
}

/** Upright and facing right, with its feet this far apart. */
function upright(stride: number): Art {
  return (brush) => {
    for (const side of [-1, 1]) trunk(brush, [side * stride, 0.78, 0.2, 0.13]);
    trunk(brush, [0, -0.06, 0.62, 0.78]);
    for (const x of [-0.06, 0.32]) oval(brush, [x, -0.24, 0.09, 0.14], DARK);
  };
}

export const STANDING = upright(0.26);
export const STEPS = [upright(0.45), upright(0.1)];

/** Curled up, with its eyes shut. */
export const RESTING: Art = (brush) => {
  trunk(brush, [0, 0.38, 0.86, 0.53]);
  lines(brush, "M-.16 .28 q.13 .17 .26 0 M.3 .28 q.13 .17 .26 0", 0.08);
};

export const FALLEN: Art = (brush) => {
  trunk(brush, [0, 0.55, 0.85, 0.36]);
  lines(brush, "M-.14 .4 l.22 .22 m0 -.22 l-.22 .22 M.3 .4 l.22 .22 m0 -.22 l-.22 .22", 0.08);
};

export const SNORE: Art = (brush) => lines(brush, "M-.6 -.6 H.6 L-.6 .6 H.6", 0.36, "white");

/** One for each tribe, so that tribes differ in shape as well as in colour. */
export const HATS: readonly Art[] = [
  "M-.85 .8 L0 -.85 L.85 .8 Z",
  "M-.85 .8 V-.5 L-.42 .1 L0 -.6 L.42 .1 L.85 -.5 V.8 Z",
  "M-.88 .8 C-.88 -.7 .88 -.7 .88 .8 Z",
  "M-.88 .8 V.45 H-.5 V-.6 H.5 V.45 H.88 V.8 Z",
].map(outlined);

export const BUSH: Art = (brush) => {
  const clumps = Array.from({ length: 7 }, (_, clump) => {
    const angle = (TAU * clump) / 7 + 0.3;
    return [Math.cos(angle) * 0.54, Math.sin(angle) * 0.46, 0.34 + 0.07 * noise(clump)];
  });
  for (const [x, y, radius] of clumps) oval(brush, [x, y, radius + 0.05], "#303030");
  for (const [x, y, radius] of clumps) oval(brush, [x, y, radius], y > 0.1 ? "#8c8c8c" : "#bcbcbc");
  oval(brush, [0, -0.04, 0.55, 0.48], "#bcbcbc");
  for (const [x, y, radius] of clumps)
    oval(brush, [x * 0.6 - 0.05, y * 0.6 - 0.2, radius * 0.55], y > 0.1 ? "#cfcfcf" : "#f2f2f2");
};

/** What shows of a bush once its leaves are gone. */
export const BRANCHES: Art = (brush) => {
  const path =
    "M0 .75 V.2 L-.1 -.3 L-.3 -.7 M-.1 -.3 L.2 -.72 M0 .45 L-.5 .05 L-.8 -.02 M-.5 .05 L-.58 -.38 " +
    "M0 .35 L.45 -.05 L.8 -.1 M.45 -.05 L.52 -.45";
  lines(brush, path, 0.24);
  lines(brush, path, 0.13, "white");
};

export const BERRY: Art = (brush) => {
  oval(brush, [0, 0, 1], DARK);
  oval(brush, [0, 0, 0.8], "#e0e0e0");
  oval(brush, [-0.25, -0.28, 0.3]);
};

export const TUFT: Art = (brush) =>
  lines(brush, "M0 .8 V-.6 M-.2 .8 Q-.3 0 -.75 -.3 M.2 .8 Q.3 .1 .75 -.15", 0.2, "white");

export const RING: Art = (brush) => lines(brush, "M.9 0 A.9 .9 0 1 1 .9 -.001", 0.14, "white");

export const HEART = outlined("M0 .8 C-1.5 -.2 -.5 -1.2 0 -.35 C.5 -1.2 1.5 -.2 0 .8 Z");
export const ALARM = outlined("M-.24 -.85 H.24 L.12 .25 H-.12 Z M-.15 .56 H.15 V.85 H-.15 Z");
export const CLAWS = outlined(
  [-0.45, 0, 0.45]
    .map((x) => `M${x + 0.4} -.8 Q${x + 0.2} .2 ${x - 0.4} .8 Q${x - 0.02} 0 ${x + 0.4} -.8 Z`)
    .join(""),
);

export const JAR: Art = (brush) => {
  outlined("M-.45 -.8 H.45 V-.45 C.9 -.2 .85 .85 .4 .85 H-.4 C-.85 .85 -.9 -.2 -.45 -.45 Z")(brush);
  lines(brush, "M-.45 -.42 H.45", 0.14);
};

export const BLADES: Art = (brush) => {
  const path =
    "M0 .7 Q0 -.2 .12 -.85 M-.15 .7 Q-.2 -.1 -.5 -.6 M.15 .7 Q.25 0 .58 -.5 M-.3 .7 Q-.45 .2 -.85 0 M.3 .7 Q.5 .25 .85 .1";
  lines(brush, path, 0.26, "#303030");
  lines(brush, path, 0.15, "white");
};

export const HUT: Art = (brush) => {
  brush.fillStyle = SHADE;
  outlined("M-.62 0 H.62 V.8 H-.62 Z")(brush);
  brush.fillStyle = "white";
  outlined("M-.88 .1 L0 -.82 L.88 .1 Z")(brush);
  lines(brush, "M-.4 .08 L-.12 -.4 M0 .08 V-.4 M.4 .08 L.12 -.4", 0.04, SHADE);
  brush.fillStyle = DARK;
  brush.fill(new Path2D("M-.2 .8 V.45 a.2 .2 0 0 1 .4 0 V.8 Z"));
};

export const ALL_ART: readonly Art[] = [
  ...[STANDING, ...STEPS, RESTING, FALLEN, SNORE, ...HATS],
  ...[BUSH, BRANCHES, BERRY, TUFT, BLADES, HUT, JAR],
  ...[RING, HEART, ALARM, CLAWS],
];
