// What lingers in forage. `age` runs from 0 to 1.
import { TAU } from "../../../../src/core/determinism/math.ts";
import type { Point } from "../../../../src/core/shapes.ts";
import type { ForageEvent } from "../../../../src/games/forage/events.ts";
import { between, towards } from "../../geometry.ts";
import { DANGER, ENERGY, WHITE } from "../../palette.ts";
import { DOT, GLOW, STREAK } from "../../stage/art.ts";
import type { Painter } from "../../stage/painter.ts";
import { tint } from "../../stage/tint.ts";
import { BERRY, RING } from "./art.ts";
import { agentAt, BERRY_COLOR, type Roster } from "./bodies.ts";
import { SIZE, type Now } from "./agents.ts";

export const EFFECT_TICKS = 6;
const LEAVES = 8;

export function drawEffect(
  painter: Painter,
  event: ForageEvent,
  age: number,
  now: Now,
  roster: Roster,
): void {
  if (event.type === "recovery") drawRing(painter, event, WHITE, age);
  else if (event.type === "death") drawRing(painter, event, DANGER, age);
  else if (event.type === "depletion") drawFallingLeaves(painter, event, age);
  else if (event.type === "harvest") {
    const { x, y } = now.from.resources;
    const food = roster.resourceRows.get(event.resource) ?? 0;
    const agent = agentAt(now, roster.agentRows.get(event.agent) ?? 0);
    drawHarvest(painter, { x: x[food], y: y[food] }, agent, age);
  }
}

function drawRing({ light }: Painter, { x, y }: Point, color: number, age: number): void {
  light.put(RING, x, y, SIZE * (1 + 2 * age), SIZE * (0.6 + 1.2 * age), tint(color, 1 - age));
}

function drawFallingLeaves({ crowd }: Painter, bush: Point, age: number): void {
  for (let leaf = 0; leaf < LEAVES; leaf++) {
    const { x, y } = towards(bush, (TAU * leaf) / LEAVES, SIZE * (0.6 + age));
    crowd.round(DOT, { x, y: y + age * age * 2 }, 0.35, tint(0x7fc46a, 1 - age));
  }
}

/** A berry flies from the bush to the agent, who glows as it lands. */
function drawHarvest(painter: Painter, bush: Point, agent: Point, age: number): void {
  const { light, crowd } = painter;
  const flown = Math.min(1, 0.15 + age * 1.5);
  light.stretch(STREAK, bush, agent, 0.7, tint(BERRY_COLOR, 0.4 * (1 - age)));
  if (flown === 1) {
    light.round(GLOW, painter.below(agent, -1), SIZE * 1.5, tint(ENERGY, 1.8 * (1 - age)));
    return;
  }
  const berry = painter.below(between(bush, agent, flown), -SIZE * Math.sin(flown * Math.PI));
  light.round(GLOW, berry, 2.4, tint(BERRY_COLOR));
  crowd.round(BERRY, berry, 0.65, tint(BERRY_COLOR));
}
