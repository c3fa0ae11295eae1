// What happens to a body that touches a station.
import { lengthOf } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageStation } from "../state.ts";
import { canDock } from "../world/bodies.ts";
import type { Asteroid, Ship } from "../world/entities.ts";
import type { Salvage } from "../world/live.ts";
import { displacement, place, type Velocity } from "../world/space.ts";

const LEAST_DELIVERY_TONS = 0.01;

export function meetStation(world: Salvage, ship: Ship, station: SalvageStation): void {
  if (canDock(ship, station, world.config)) dock(world, ship, station);
  else repulse(world, ship, station);
}

function dock({ config, events, substep }: Salvage, ship: Ship, station: SalvageStation): void {
  const { x, y, team } = station;
  const { id, team: player, cargo: tons } = ship;
  ship.x = x;
  ship.y = y;
  ship.vx = ship.vy = 0;
  ship.docked = true;
  events?.push({ type: "dock", substep, player, ship: id, x, y, station: team });
  if (tons <= LEAST_DELIVERY_TONS) return;
  ship.cargo = 0;
  station.vinyl += tons;
  if (station.vault !== undefined) station.vault += config.station.vaultShare * tons;
  const total = station.vinyl;
  events?.push({ type: "delivery", substep, player, ship: id, x, y, station: team, tons, total });
}

/** Unlike an asteroid, a ship that is already on its way out is not turned back in. */
function repulse(world: Salvage, ship: Ship, station: SalvageStation): void {
  const { config, events, substep } = world;
  const normal = putOutside(ship, config.ship.radius, station, config);
  if (ship.vx * normal.x + ship.vy * normal.y < 0) reflect(ship, normal);
  const { id, team: player, x, y } = ship;
  events?.push({ type: "repulse", substep, player, ship: id, x, y, station: station.team });
}

export function rebound(world: Salvage, asteroid: Asteroid, station: SalvageStation): void {
  const { config, events, substep } = world;
  reflect(asteroid, putOutside(asteroid, asteroid.radius, station, config));
  const { id, x, y } = asteroid;
  events?.push({ type: "rebound", substep, x, y, asteroid: id, station: station.team });
}

/** Moves a body just clear of a station, and returns the unit vector from the station to it. */
function putOutside(
  body: Point,
  radius: number,
  station: SalvageStation,
  config: SalvageConfig,
): Point {
  const away = displacement(station, body, config);
  const distance = lengthOf(away.x, away.y);
  const normal = distance > 0 ? { x: away.x / distance, y: away.y / distance } : { x: 1, y: 0 };
  const gap = config.station.radius + radius + 1;
  place(body, station.x + gap * normal.x, station.y + gap * normal.y, config);
  return normal;
}

function reflect(body: Velocity, normal: Point): void {
  const outward = body.vx * normal.x + body.vy * normal.y;
  body.vx -= 2 * outward * normal.x;
  body.vy -= 2 * outward * normal.y;
}
