// The animals, side on and facing right. Their whites take a tint, and their dark lines stay dark.
import { oval } from "../../stage/art.ts";
import type { Art } from "../../stage/atlas.ts";
import { DARK, SHADE } from "./art.ts";

const GROUND = 0.86;
const EDGE = 0.13;

/** Each path is closed, and is filled. */
interface Anatomy {
  /** The trunk, with its tail. */
  body: string;
  /** Where the hind and the fore legs start, and how thick they are. */
  legs: { hind: number; fore: number; top: number; width: number };
  /** The head turns about this point, from which its path and its eye are measured. */
  neck: [x: number, y: number];
  head: string;
  eye: [x: number, y: number];
  /** Open lines on the head, such as antlers. */
  horns?: string;
}

export type Animal = Record<"standing" | "leaping" | "eating" | "lying", Art>;

function ellipse(x: number, y: number, width: number, height = width): string {
  return `M${x - width} ${y} a${width} ${height} 0 1 1 ${2 * width} 0 a${width} ${height} 0 1 1 ${-2 * width} 0 Z`;
}

function animal(anatomy: Anatomy): Animal {
  return {
    standing: posed(anatomy, { stride: 0.05, nod: 0 }),
    leaping: posed(anatomy, { stride: 0.3, nod: 0.1 }),
    eating: posed(anatomy, { stride: 0.05, nod: 0.95 }),
    lying: posed(anatomy, { nod: 0.3 }),
  };
}

/** Without a `stride` it lies down, and shuts its eyes. */
function posed(anatomy: Anatomy, { stride, nod }: { stride?: number; nod: number }): Art {
  const { legs, neck, eye } = anatomy;
  return (brush) => {
    if (stride === undefined) brush.translate(0, Math.max(0, GROUND - legs.top - 0.2));
    const turned = new DOMMatrix().translate(...neck).rotate((nod * 180) / Math.PI);
    const [solid, sticks] = [new Path2D(anatomy.body), new Path2D(legsOf(legs, stride))];
    const [head, horns] = [new Path2D(), new Path2D()];
    head.addPath(new Path2D(anatomy.head), turned);
    horns.addPath(new Path2D(anatomy.horns), turned);

    const stroke = (path: Path2D, width: number, color: string): void => {
      Object.assign(brush, { lineWidth: width, strokeStyle: color });
      brush.stroke(path);
    };
    stroke(sticks, legs.width + EDGE, DARK);
    stroke(horns, 0.06 + EDGE, DARK);
    for (const part of [solid, head]) stroke(part, EDGE, DARK);
    stroke(sticks, legs.width, SHADE);
    stroke(horns, 0.06, "white");
    brush.fillStyle = litFromAbove(brush);
    for (const part of [solid, head]) brush.fill(part);
    const { x, y } = turned.transformPoint({ x: eye[0], y: eye[1] });
    oval(brush, stride === undefined ? [x, y, 0.08, 0.025] : [x, y, 0.06], DARK);
  };
}

function legsOf({ hind, fore, top }: Anatomy["legs"], stride: number | undefined): string {
  if (stride === undefined) return "";
  const leg = (x: number, reach: number): string =>
    `M${x} ${top} L${x + reach} ${GROUND - Math.abs(reach) / 2}`;
  return (
    leg(hind, -stride) +
    leg(hind + 0.16, -stride / 2) +
    leg(fore - 0.16, stride / 2) +
    leg(fore, stride)
  );
}

function litFromAbove(brush: CanvasRenderingContext2D): CanvasGradient {
  const light = brush.createLinearGradient(0, -0.1, 0, 0.7);
  light.addColorStop(0, "white");
  light.addColorStop(1, SHADE);
  return light;
}

export const RABBIT = animal({
  body: ellipse(-0.12, 0.34, 0.52, 0.42) + ellipse(-0.7, 0.3, 0.17),
  legs: { hind: -0.35, fore: 0.28, top: 0.62, width: 0.16 },
  neck: [0.22, 0.18],
  head:
    ellipse(0.2, -0.16, 0.33, 0.27) +
    ellipse(0, -0.66, 0.1, 0.36) +
    ellipse(0.24, -0.68, 0.1, 0.36),
  eye: [0.3, -0.2],
});

export const DEER = animal({
  body: ellipse(-0.15, 0.18, 0.55, 0.27) + ellipse(-0.72, 0, 0.1, 0.13),
  legs: { hind: -0.52, fore: 0.24, top: 0.3, width: 0.09 },
  neck: [0.2, 0.14],
  head: "M-.14 0 L.06 -.52 L-.14 -.66 L.2 -.66 L.68 -.42 L.62 -.3 L.3 -.28 L.18 .1 Z",
  eye: [0.3, -0.48],
  horns: "M.18 -.66 L.1 -.88 L-.14 -1 M.1 -.88 L.24 -1.02",
});

export const SHEEP = animal({
  body: [
    [-0.5, 0.05],
    [-0.18, -0.08],
    [0.14, 0],
    [-0.5, 0.3],
    [-0.15, 0.34],
    [0.16, 0.3],
  ]
    .map(([x, y]) => ellipse(x, y, 0.3))
    .join(""),
  legs: { hind: -0.5, fore: 0.22, top: 0.52, width: 0.11 },
  neck: [0.3, 0.1],
  head: ellipse(0.3, -0.16, 0.3, 0.21) + ellipse(0.1, -0.36, 0.16),
  eye: [0.36, -0.2],
});

export const SQUIRREL = animal({
  body: `${ellipse(0.05, 0.42, 0.4, 0.33)}M-.2 .7 C-.95 .65 -.5 -.05 -.72 -.25 C-1.1 -.3 -.9 -.85 -.5 -.82 C0 -.75 -.2 0 -.1 .3 Z`,
  legs: { hind: -0.1, fore: 0.36, top: 0.64, width: 0.12 },
  neck: [0.3, 0.28],
  head: `${ellipse(0.2, -0.2, 0.3, 0.24)}M-.02 -.3 L.02 -.66 L.24 -.36 Z`,
  eye: [0.3, -0.24],
});

export const WOLF = animal({
  body: `${ellipse(-0.1, 0.2, 0.52, 0.27)}M-.55 .2 Q-.7 .5 -.94 .42 Q-.9 0 -.5 0 Z`,
  legs: { hind: -0.46, fore: 0.28, top: 0.34, width: 0.12 },
  neck: [0.2, 0.14],
  head: "M-.16 -.14 L0 -.4 L.02 -.76 L.18 -.54 L.3 -.74 L.36 -.44 L.74 -.28 L.7 -.14 L.36 -.06 L.18 .2 Z",
  eye: [0.33, -0.32],
});

export const BEAR = animal({
  body: ellipse(-0.2, 0.12, 0.68, 0.48),
  legs: { hind: -0.58, fore: 0.26, top: 0.48, width: 0.22 },
  neck: [0.3, 0.04],
  head:
    ellipse(0.2, -0.14, 0.32, 0.3) + ellipse(0.48, -0.05, 0.16, 0.13) + ellipse(0.04, -0.45, 0.12),
  eye: [0.3, -0.22],
});

export const CAT = animal({
  body: `${ellipse(-0.08, 0.3, 0.52, 0.24)}M-.55 .36 C-1 .3 -.9 -.2 -.86 -.55 L-.72 -.52 C-.78 -.1 -.78 .16 -.5 .18 Z`,
  legs: { hind: -0.44, fore: 0.3, top: 0.44, width: 0.12 },
  neck: [0.3, 0.22],
  head: `${ellipse(0.24, -0.22, 0.3, 0.26)}M-.03 -.3 L0 -.68 L.22 -.42 Z M.26 -.42 L.48 -.68 L.52 -.3 Z`,
  eye: [0.34, -0.24],
});
