// Salvage's bodies between two frames, and what the inspector says of them.
import type { Point } from "../../../../src/core/shapes.ts";
import type {
  Material,
  SalvageAsteroid,
  SalvageConfig,
  SalvageEvent,
  SalvageShip,
  SalvageState,
} from "../../../../src/games/salvage/public.ts";
import { asteroidRadius, displacement, shipMass } from "../../../../src/games/salvage/public.ts";
import { wrap } from "../../../../src/games/salvage/world/space.ts";
import { amount, degrees, place } from "../../format.ts";
import { mixAngles } from "../../geometry.ts";
import { SHIELDS } from "../../palette.ts";
import type { Between } from "../../replay/moment.ts";
import { kindAndId, type Body } from "../scene.ts";

export const MATERIAL_COLORS: Record<Material, number> = { vinyl: 0xd9a8ff, uranium: 0xc6f25c };

export function wrapped({ x, y }: Point, { world }: SalvageConfig): Point {
  return { x: wrap(x, world.size), y: wrap(y, world.size) };
}

/** The same place as `to`, but on the near side of any edge from `from`, so no line crosses the world. */
export function nearTo(from: Point, to: Point, config: SalvageConfig, share = 1): Point {
  const { x, y } = displacement(from, to, config);
  return { x: from.x + x * share, y: from.y + y * share };
}

export function salvageAt(
  { from, to, share }: Between<SalvageState>,
  config: SalvageConfig,
): SalvageState {
  const asteroids = new Map(to.asteroids.map((asteroid) => [asteroid.id, asteroid]));
  const ships = new Map(to.ships.map((ship) => [ship.id, ship]));
  const onTheWay = (start: Point, end = start): Point =>
    wrapped(nearTo(start, end, config, share), config);
  return {
    ...from,
    asteroids: from.asteroids.map((start) => ({
      ...start,
      ...onTheWay(start, asteroids.get(start.id)),
    })),
    ships: from.ships.map((start) => {
      const end = ships.get(start.id) ?? start;
      return {
        ...start,
        ...onTheWay(start, end),
        heading: mixAngles(start.heading, end.heading, share),
      };
    }),
  };
}

export function bodyNames({ ships, stations, asteroids }: SalvageState): string[] {
  // Stations come first, so that a click on one does not pick a ship that is docked in it.
  return [
    ...stations.map(({ team }) => `station ${team}`),
    ...ships.map(({ id }) => `ship ${id}`),
    ...asteroids.map(({ id }) => `asteroid ${id}`),
  ];
}

export function bodiesIn(event: SalvageEvent): string[] {
  const target = event.type === "beam" ? event.hit : event.type === "impact" ? event.other : null;
  return [
    ...("ship" in event ? [`ship ${event.ship}`] : []),
    ...("asteroid" in event ? [`asteroid ${event.asteroid}`] : []),
    ...(target ? [`${target.kind} ${target.id}`] : []),
  ];
}

export function bodyCalled(
  name: string,
  state: SalvageState,
  config: SalvageConfig,
): Body | undefined {
  const [kind, id] = kindAndId(name);
  if (kind === "station") return stationBody(state, id, config);
  const body = [...state.ships, ...state.asteroids].find((candidate) => candidate.id === id);
  return body && ("team" in body ? shipBody(body, config) : asteroidBody(body, config));
}

function stationBody({ stations, ships }: SalvageState, team: number, config: SalvageConfig): Body {
  const station = stations[team];
  const docked = ships.filter(({ docked, x, y }) => docked && x === station.x && y === station.y);
  return {
    ...station,
    player: team,
    radius: config.station.radius,
    gauges: [],
    facts: {
      Position: place(station),
      Vinyl: `${amount(station.vinyl)} t`,
      "In the vault": station.vault === undefined ? undefined : `${amount(station.vault)} t`,
      "Docked ships": docked.map(({ id }) => id).join(", ") || "none",
    },
  };
}

function shipBody(ship: SalvageShip, config: SalvageConfig): Body {
  // Shields have no limit, so their bar is half full at the start, and never quite fills.
  const share = ship.shields / (ship.shields + (config.ship.startShields || 1));
  return {
    ...ship,
    player: ship.team,
    radius: config.ship.radius,
    status: ship.docked ? "docked" : "in flight",
    gauges: [
      { label: "Fuel", value: ship.fuel, max: ship.fuelCapacity, color: MATERIAL_COLORS.uranium },
      { label: "Cargo", value: ship.cargo, max: ship.cargoCapacity, color: MATERIAL_COLORS.vinyl },
      { label: "Shields", value: ship.shields, share, color: SHIELDS },
    ],
    facts: {
      ...motionFacts(ship),
      Heading: degrees(ship.heading),
      Mass: `${amount(shipMass(ship, config))} t`,
    },
  };
}

function asteroidBody(asteroid: SalvageAsteroid, config: SalvageConfig): Body {
  const status = `${amount(asteroid.mass)} t of ${asteroid.material}`;
  const radius = asteroidRadius(asteroid.mass, config);
  return { ...asteroid, radius, status, gauges: [], facts: motionFacts(asteroid) };
}

function motionFacts(body: SalvageShip | SalvageAsteroid): Record<string, string> {
  const { vx, vy } = body;
  return {
    Position: place(body),
    Velocity: place({ x: vx, y: vy }),
    Speed: amount(Math.hypot(vx, vy)),
  };
}
