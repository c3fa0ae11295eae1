// The two materials differ in shape as well as in colour.
import { TAU } from "../../../../src/core/determinism/math.ts";
import type { Material } from "../../../../src/games/salvage/public.ts";
import { noise } from "../../geometry.ts";
import { oval } from "../../stage/art.ts";
import type { Art } from "../../stage/atlas.ts";

const FACETS = 7;

/** A gramophone record. */
const VINYL: Art = (brush) => {
  oval(brush, [0, 0, 1], "#f0f0f0");
  oval(brush, [0, 0, 0.89], "#25252b");
  brush.lineWidth = 0.1;
  brush.strokeStyle = "#9a9a9a";
  for (const start of [0, Math.PI]) {
    for (const radius of [0.54, 0.73]) {
      brush.beginPath();
      brush.arc(0, 0, radius, start, start + 1.1);
      brush.stroke();
    }
  }
  oval(brush, [0, 0, 0.36]);
  oval(brush, [0, 0, 0.08], "#25252b");
};

/** A cut crystal. */
const URANIUM: Art = (brush) => {
  const corner = (index: number): [number, number] => {
    const angle = (TAU * ((index % FACETS) + 0.4 * noise(index % FACETS, 1))) / FACETS;
    const radius = 0.82 + 0.18 * noise(index % FACETS, 2);
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  };
  brush.lineWidth = 0.05;
  for (let facet = 0; facet < FACETS; facet++) {
    brush.fillStyle = `hsl(0 0% ${58 + 32 * Math.cos((TAU * facet) / FACETS + facet)}%)`;
    brush.beginPath();
    brush.moveTo(0.12, -0.16);
    brush.lineTo(...corner(facet));
    brush.lineTo(...corner(facet + 1));
    brush.closePath();
    brush.fill();
    brush.stroke();
  }
};

export const MATERIAL_ART: Record<Material, Art> = { vinyl: VINYL, uranium: URANIUM };
