// What lingers in forage. `age` runs from 0 to 1.
import { TAU } from "../../../../src/core/determinism/math.ts";
import type { Point } from "../../../../src/core/shapes.ts";
import type { ForageEvent } from "../../../../src/games/forage/events.ts";
import { between, noise, towards } from "../../geometry.ts";
import { DANGER, ENERGY, FIRE, MUTED, WHITE } from "../../palette.ts";
import { DOT, GLOW, STREAK } from "../../stage/art.ts";
import type { Painter } from "../../stage/painter.ts";
import { tint } from "../../stage/tint.ts";
import { DISH_COLOR, SIZE, type Now } from "./agents.ts";
import { BERRY, CLAWS, HEART, JAR, RING } from "./art.ts";
import { agentAt, placeIn, rowOf, type Roster } from "./roster.ts";

/** Births and kills are what an ecosystem is watched for, so they stay the longest. */
export const LONGEST_EFFECT_TICKS = 14;
const EFFECT_TICKS = 6;
const SPECKS = 8;
const BLUSH = 0xffc2e2;
const LEAF = 0x7fc46a;
const MOULD = 0x8a9a4a;

export function drawEffect(
  painter: Painter,
  event: ForageEvent,
  ticksOld: number,
  now: Now,
  roster: Roster,
): void {
  const age =
    ticksOld /
    (event.type === "birth" || event.type === "kill" ? LONGEST_EFFECT_TICKS : EFFECT_TICKS);
  if (age >= 1) return;
  const { plantScale } = roster;
  const row = rowOf(now.from.agents.id, event.agent);
  const agent = row < 0 ? event : agentAt(now, row);
  if (event.type === "birth") drawBirth(painter, event, age);
  else if (event.type === "kill") drawKill(painter, event, age);
  else if (event.type === "harvest") drawHarvest(painter, event.resource, agent, age, now, roster);
  else if (event.type === "depletion") drawSpecks(painter, event, LEAF, age, plantScale);
  else if (event.type === "recovery") drawRing(painter, event, WHITE, age, plantScale ** 2);
  else if (event.type === "death")
    drawRing(painter, event, event.cause === "aged" ? MUTED : DANGER, age);
  else if (event.type === "meal") drawGlow(painter, agent, ENERGY, age);
  else if (event.type === "cooking") drawDish(painter, agent, age);
  else if (event.type === "spoilage") drawSpecks(painter, agent, MOULD, age, 0.6);
}

function drawDish(painter: Painter, cook: Point, age: number): void {
  drawGlow(painter, cook, FIRE, age);
  painter.crowd.round(
    JAR,
    painter.below(cook, -SIZE * (1 + age)),
    SIZE * 0.3,
    tint(DISH_COLOR, 2 - 2 * age),
  );
}

function drawBirth(painter: Painter, at: Point, age: number): void {
  const heart = { x: at.x + 0.5 * Math.sin(age * TAU), y: at.y - SIZE * (1 + 1.2 * age) };
  drawGlow(painter, at, BLUSH, 0.65 + 0.35 * age);
  painter.crowd.round(
    HEART,
    heart,
    SIZE * 0.4 * Math.min(1, 0.4 + 5 * age),
    tint(BLUSH, 2.5 * (1 - age)),
  );
}

function drawKill(painter: Painter, at: Point, age: number): void {
  painter.light.round(GLOW, at, SIZE * 2.6, tint(DANGER, 1 - age));
  drawSpecks(painter, at, DANGER, age);
  painter.crowd.round(
    CLAWS,
    painter.below(at, -SIZE * 0.4),
    SIZE * (0.8 + 0.2 * age),
    tint(WHITE, 1.6 - 2 * age),
  );
}

function drawGlow(painter: Painter, at: Point, color: number, age: number): void {
  painter.light.round(GLOW, painter.below(at, -1), SIZE * 1.5, tint(color, 0.7 * (1 - age)));
}

function drawRing(
  { light }: Painter,
  { x, y }: Point,
  color: number,
  age: number,
  strength = 1,
): void {
  light.put(
    RING,
    x,
    y,
    SIZE * (1 + 2 * age),
    SIZE * (0.6 + 1.2 * age),
    tint(color, strength * (1 - age)),
  );
}

function drawSpecks({ crowd }: Painter, from: Point, color: number, age: number, scale = 1): void {
  for (let speck = 0; speck < SPECKS; speck++) {
    const { x, y } = towards(
      from,
      (TAU * (speck + noise(speck))) / SPECKS,
      SIZE * scale * (0.6 + age),
    );
    crowd.round(DOT, { x, y: y + age * age * 2 }, 0.35 * scale, tint(color, 1 - age));
  }
}

/** A berry flies from the bush to the agent, who glows as it lands. Among many bushes, it does so quietly. */
function drawHarvest(
  painter: Painter,
  resource: number,
  agent: Point,
  age: number,
  now: Now,
  roster: Roster,
): void {
  const { light, crowd } = painter;
  const { resources } = now.from;
  const food = rowOf(resources.id, resource);
  if (food < 0) return;
  const [bush, { foodColor }] = [placeIn(resources, food), roster.kinds[resources.blueprint[food]]];
  const [flown, scale] = [Math.min(1, 0.15 + age * 1.5), roster.plantScale];
  light.stretch(STREAK, bush, agent, 0.7, tint(foodColor, 0.4 * scale * (1 - age)));
  if (flown === 1) {
    light.round(
      GLOW,
      painter.below(agent, -1),
      SIZE * 1.5 * scale,
      tint(ENERGY, 1.8 * scale ** 2 * (1 - age)),
    );
    return;
  }
  const berry = painter.below(
    between(bush, agent, flown),
    -SIZE * scale * Math.sin(flown * Math.PI),
  );
  light.round(GLOW, berry, 2.4 * scale, tint(foodColor, scale));
  crowd.round(BERRY, berry, 0.65 * scale, tint(foodColor));
}
