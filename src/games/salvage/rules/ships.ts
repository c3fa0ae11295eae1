// Each ship's part of a sub-step, with the events and ledger entries that it makes.
import { capShip, flyShip } from "../physics/flight.ts";
import type { Material } from "../state.ts";
import type { Ship } from "../world/entities.ts";
import { addAsteroid, type Salvage, type SalvageTurn } from "../world/live.ts";
import { distanceBetween, wrap } from "../world/space.ts";
import { chargeShields, jettison } from "./stores.ts";

export function flyShips(world: Salvage, turn: SalvageTurn): void {
  const { config, substep } = world;
  for (const ship of world.ships) {
    if (substep === 1) beginTurn(world, ship, turn);
    if (ship.docked && ship.thrust > 0) reportLaunch(world, ship);
    flyShip(ship, substep, config);
  }
}

function beginTurn(world: Salvage, ship: Ship, turn: SalvageTurn): void {
  // Only a restored state can have a ship over the limit: every rule caps what it changes.
  capShip(ship, world.config);
  if (ship.jettison) throwOut(world, ship, ship.jettison.material, ship.jettison.mass, turn);
  if (ship.charge > 0) charge(world, ship, turn);
}

export function postFlightFuel(ship: Ship, { ledger }: SalvageTurn): void {
  if (ship.thrustFuel > 0) ledger.post(ship.team, "thrust", -ship.thrustFuel);
  if (ship.governorFuel > 0) ledger.post(ship.team, "governor", -ship.governorFuel);
  if (ship.turnFuel > 0) ledger.post(ship.team, "turn", -ship.turnFuel);
  ship.thrustFuel = ship.governorFuel = ship.turnFuel = 0;
}

function throwOut(
  world: Salvage,
  ship: Ship,
  material: Material,
  tons: number,
  turn: SalvageTurn,
): void {
  const load = jettison(ship, material, tons, world.config);
  const asteroid = addAsteroid(world, material, tons, load);
  if (material === "uranium") turn.ledger.post(ship.team, "jettison", -tons);
  const { size } = world.config.world;
  world.events?.push({
    type: "jettison",
    substep: world.substep,
    player: ship.team,
    ship: ship.id,
    x: wrap(load.x, size),
    y: wrap(load.y, size),
    asteroid,
    material,
    tons,
  });
}

function charge(world: Salvage, ship: Ship, turn: SalvageTurn): void {
  const { id, team, x, y, shields: before } = ship;
  const tons = chargeShields(ship, world.config);
  if (tons === 0) return;
  turn.ledger.post(team, "shield", -tons);
  const { substep, events } = world;
  const after = ship.shields;
  events?.push({ type: "charge", substep, player: team, ship: id, x, y, before, after });
}

function reportLaunch({ events, substep, stations, config }: Salvage, ship: Ship): void {
  if (!events) return;
  const [first, second] = stations.map((station) => distanceBetween(ship, station, config));
  const { id, team, x, y } = ship;
  const station = first <= second ? 0 : 1;
  events.push({ type: "launch", substep, player: team, ship: id, x, y, station });
}
