import { capacityFor, fits, shipMass, STORE } from "../world/bodies.ts";
import type { Pair } from "../world/broad-phase.ts";
import type { Asteroid, Ship } from "../world/entities.ts";
import { destroy, type Salvage, type SalvageTurn } from "../world/live.ts";
import { merged, setVelocity } from "../world/space.ts";
import { canCollide, findContacts } from "./contacts.ts";
import { hitAsteroid, hitShip } from "./impacts.ts";
import { meetStation, rebound } from "./stations.ts";

export function collide(world: Salvage, turn: SalvageTurn): void {
  for (const { pair } of findContacts(world, turn)) {
    // An earlier pair may have destroyed or docked one of these two.
    if (canCollide(pair)) resolve(world, pair, turn);
  }
}

function resolve(world: Salvage, { kind, first, second }: Pair, turn: SalvageTurn): void {
  if (kind === "ship-station") meetStation(world, first, second);
  else if (kind === "asteroid-station") rebound(world, first, second);
  else if (kind === "ship-ship") hitShip(world, first, second, turn);
  else if (fits(first, second)) eat(world, first, second, turn);
  else hitAsteroid(world, first, second, turn);
}

function eat(world: Salvage, ship: Ship, asteroid: Asteroid, turn: SalvageTurn): void {
  const { material, mass, x, y } = asteroid;
  const { vx, vy } = merged(ship, shipMass(ship, world.config), asteroid, mass);
  setVelocity(ship, vx, vy, world.config);
  const before = ship[STORE[material]];
  const after = Math.min(capacityFor(ship, material), before + mass);
  ship[STORE[material]] = after;
  if (material === "uranium") turn.ledger.post(ship.team, "uranium", after - before);
  destroy(world, asteroid);
  world.events?.push({
    type: "meal",
    substep: world.substep,
    player: ship.team,
    ship: ship.id,
    x,
    y,
    asteroid: asteroid.id,
    material,
    tons: mass,
  });
}
