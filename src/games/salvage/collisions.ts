import { findContacts, sortForResolution, type Contact } from "./contacts.ts";
import { hitAsteroid, hitShip } from "./impacts.ts";
import { capacityFor, fits, shipMass, STORE } from "./bodies.ts";
import { destroy, type Asteroid, type Salvage, type SalvageTurn, type Ship } from "./live.ts";
import { merged, setVelocity } from "./space.ts";
import { dock, rebound } from "./stations.ts";

export function collide(world: Salvage, turn: SalvageTurn): void {
  const contacts = findContacts(world);
  if (contacts.length > 1) sortForResolution(contacts, turn);
  for (const contact of contacts) resolve(world, contact, turn);
}

function resolve(world: Salvage, { kind, first, second }: Contact, turn: SalvageTurn): void {
  switch (kind) {
    case "ship-station":
      if (isFlying(first)) dock(world, first, second);
      return;
    case "ship-ship":
      if (isFlying(first) && isFlying(second)) hitShip(world, first, second, turn);
      return;
    case "ship-asteroid":
      if (!isFlying(first) || second.destroyed) return;
      if (fits(first, second)) eat(world, first, second, turn);
      else hitAsteroid(world, first, second, turn);
      return;
    case "asteroid-station":
      if (!first.destroyed) rebound(world, first, second);
  }
}

function isFlying(ship: Ship): boolean {
  return !ship.destroyed && !ship.docked;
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
