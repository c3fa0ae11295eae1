// What lingers in salvage: wakes, beams, impacts and deliveries.
import type { Point } from "../../../../src/core/shapes.ts";
import type {
  SalvageConfig,
  SalvageEvent,
  SalvageState,
} from "../../../../src/games/salvage/public.ts";
import { asteroidRadius } from "../../../../src/games/salvage/public.ts";
import { brief } from "../../format.ts";
import { INK, MUTED, playerColor, SHIELDS } from "../../palette.ts";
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
import { MATERIAL_COLORS, nearTo } from "./bodies.ts";
import { shipSize } from "./draw.ts";

export const EFFECT_TURNS = 4;
const BEAM_TURNS = 1.2;
const FLASH_TURNS = 2;

/** `past` holds the world now and at even steps back in time. */
export function drawWakes(
  painter: Painter,
  past: readonly SalvageState["ships"][],
  config: SalvageConfig,
): void {
  for (let step = 1; step < past.length; step++) {
    const freshness = 1 - step / past.length;
    const older = new Map(past[step].map((ship) => [ship.id, ship]));
    for (const ship of past[step - 1]) {
      const before = nearTo(ship, older.get(ship.id) ?? ship, config);
      const color = tint(playerColor(ship.team), 0.7 * freshness);
      painter.light.stretch(STREAK, before, ship, painter.px(2 + 5 * freshness), color);
    }
  }
}

export function drawEffect(
  painter: Painter,
  event: SalvageEvent,
  turnsOld: number,
  state: SalvageState,
  config: SalvageConfig,
): void {
  const [size, color] = [shipSize(painter, config), playerColor(event.player)];
  const [age, flash] = [turnsOld / EFFECT_TURNS, Math.min(1, turnsOld / FLASH_TURNS)];
  const shipAt = (id: number): Point => state.ships.find((ship) => ship.id === id) ?? event;
  switch (event.type) {
    case "beam": {
      const { hit } = event;
      const end = { x: event.x2, y: event.y2 };
      if (turnsOld < BEAM_TURNS) drawBeam(painter, event, end, color, turnsOld / BEAM_TURNS);
      if (hit) drawSparks(painter, end, size * 2.5, color, flash);
      if (hit?.kind === "ship") drawShieldFlash(painter, shipAt(hit.id), size * 1.8, flash);
      if (hit && hit.kind !== "asteroid")
        drawFigure(
          painter,
          `−${brief(hit.before - hit.after)}`,
          painter.below(end, -size),
          INK,
          age,
        );
      break;
    }
    case "impact":
      for (const { ship } of event.shields)
        drawShieldFlash(painter, shipAt(ship), size * 1.8, flash);
      break;
    case "shatter":
      drawSparks(
        painter,
        event,
        asteroidRadius(event.tons, config) * 4,
        MATERIAL_COLORS[event.material],
        age,
      );
      break;
    case "meal":
    case "jettison":
      drawRipple(painter, shipAt(event.ship), size * 2.4, MATERIAL_COLORS[event.material], flash);
      break;
    case "charge":
      drawRipple(painter, shipAt(event.ship), size * 2, SHIELDS, flash);
      break;
    case "dock":
    case "launch":
      drawRipple(painter, state.stations[event.station], config.station.radius * 2, color, flash);
      break;
    case "delivery": {
      const station = state.stations[event.station];
      drawRipple(painter, station, config.station.radius * 3.5, MATERIAL_COLORS.vinyl, age);
      const above = painter.below(station, -config.station.radius / 2);
      drawFigure(painter, `+${brief(event.tons)} t`, above, MATERIAL_COLORS.vinyl, age);
      break;
    }
    case "wave":
      for (const asteroid of state.asteroids.filter(({ id }) => event.asteroids.includes(id))) {
        drawRipple(painter, asteroid, size * 4, MATERIAL_COLORS[asteroid.material], age);
      }
      break;
    case "repulse":
    case "rebound":
      drawRipple(painter, event, size, MUTED, flash);
      break;
    case "death":
      drawExplosion(painter, event, size * 5, age);
      break;
  }
}
