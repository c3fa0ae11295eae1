// What lingers in a duel: trails, shots and explosions.
import type { Point } from "../../../../src/core/shapes.ts";
import type { DuelEvent, DuelState } from "../../../../src/games/duel/public.ts";
import { signed } from "../../format.ts";
import { DANGER, FIRE, INK, MUTED, playerColor } from "../../palette.ts";
import type { Moment } from "../../replay/moment.ts";
import { STREAK } from "../../stage/art.ts";
import type { Painter } from "../../stage/painter.ts";
import { tint } from "../../stage/tint.ts";
import {
  drawBeam,
  drawExplosion,
  drawFigure,
  drawRipple,
  drawShieldFlash,
  drawSparks,
} from "../space.ts";
import { duelAt } from "./bodies.ts";
import { shipSize } from "./draw.ts";

const TRAIL_TURNS = 3;
const TORPEDO_TRAIL_TURNS = 1.6;
const TRAIL_STEPS = 60;
const SHOT_TURNS = 0.13;
const EFFECT_TURNS = 0.5;

export function drawTrails(painter: Painter, moment: Moment<DuelState, DuelEvent>): void {
  let newer = duelAt(moment);
  for (let step = 1; step <= TRAIL_STEPS; step++) {
    const turnsAgo = (TRAIL_TURNS * step) / TRAIL_STEPS;
    const older = duelAt(moment.earlier(turnsAgo));
    const link = (from: Point, to: Point, player: number, pixels: number, alpha: number): void =>
      painter.light.stretch(STREAK, from, to, painter.px(pixels), tint(playerColor(player), alpha));
    older.ships.forEach((ship, player) => {
      link(ship, newer.ships[player], player, 5, 0.6 * (1 - turnsAgo / TRAIL_TURNS));
    });
    const freshness = 1 - turnsAgo / TORPEDO_TRAIL_TURNS;
    for (const torpedo of freshness > 0 ? older.torpedoes : []) {
      const next = newer.torpedoes.find(({ id }) => id === torpedo.id);
      if (next) link(torpedo, next, torpedo.owner, 3 + 7 * freshness, freshness);
    }
    newer = older;
  }
}

function drawEffect(
  painter: Painter,
  event: DuelEvent,
  turnsOld: number,
  { ships }: DuelState,
): void {
  const [ship, enemy, color] = [
    ships[event.player],
    ships[1 - event.player],
    playerColor(event.player),
  ];
  const [size, age] = [shipSize(painter), turnsOld / EFFECT_TURNS];
  const beside = ({ x, y }: Point): Point => ({ x: x + size * 1.8 + painter.px(16), y });
  const wound = (victim: Point, damage: number): void => {
    drawShieldFlash(painter, victim, size * 1.8, age);
    drawFigure(painter, signed(-Math.round(damage)), beside(victim), INK, age);
  };
  switch (event.type) {
    case "shot":
      if (turnsOld < SHOT_TURNS) {
        drawBeam(painter, ship, enemy, color, turnsOld / SHOT_TURNS);
        drawSparks(painter, enemy, size * 3, color, turnsOld / SHOT_TURNS);
      }
      wound(enemy, event.damage);
      break;
    case "hit":
      drawExplosion(painter, event, size * 3, age);
      wound(enemy, event.damage);
      break;
    case "ram":
      drawSparks(painter, ship, size * 4, FIRE, age);
      wound(ship, event.damage);
      break;
    case "scorch":
    case "storm":
      drawShieldFlash(painter, ship, size * 1.8, age);
      break;
    case "detonation":
      drawExplosion(painter, event, size * 4, age);
      break;
    case "death":
      drawExplosion(painter, event, size * 7, age);
      break;
    case "fizzle":
      drawRipple(painter, event, size * 1.5, MUTED, age);
      break;
    case "launch":
    case "switch":
      drawRipple(painter, ship, size * 3, color, age);
      break;
    case "stall":
      drawFigure(painter, "no energy", ship, DANGER, age);
      break;
  }
}

export function drawEffects(painter: Painter, moment: Moment<DuelState, DuelEvent>): void {
  const duel = duelAt(moment);
  moment.forRecent(EFFECT_TURNS, (event, age) => drawEffect(painter, event, age, duel));
}
