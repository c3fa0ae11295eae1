// What happens to a body that touches a station.
import { lengthOf } from "../../../core/determinism/math.ts";
import type { SalvageStation } from "../state.ts";
import type { Asteroid, Ship } from "../world/entities.ts";
import type { Salvage } from "../world/live.ts";
import { displacement, place } from "../world/space.ts";

const LEAST_DELIVERY_TONS = 0.01;

/** Ships dock and deliver at either team's station. */
export function dock({ events, substep }: Salvage, ship: Ship, station: SalvageStation): void {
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
  const total = station.vinyl;
  events?.push({ type: "delivery", substep, player, ship: id, x, y, station: team, tons, total });
}

export function rebound(world: Salvage, asteroid: Asteroid, station: SalvageStation): void {
  const { config, events, substep } = world;
  const away = displacement(station, asteroid, config);
  const distance = lengthOf(away.x, away.y);
  const nx = distance > 0 ? away.x / distance : 1;
  const ny = distance > 0 ? away.y / distance : 0;
  const outward = asteroid.vx * nx + asteroid.vy * ny;
  asteroid.vx -= 2 * outward * nx;
  asteroid.vy -= 2 * outward * ny;
  const gap = config.station.radius + asteroid.radius + 1;
  place(asteroid, station.x + gap * nx, station.y + gap * ny, config);
  const { id, x, y } = asteroid;
  events?.push({ type: "rebound", substep, x, y, asteroid: id, station: station.team });
}
