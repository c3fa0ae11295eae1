// A destroyed ship's cargo and fuel go back into the world as asteroids.
import { atan2, clamp, cos, lengthOf, sin, TAU } from "../../../core/determinism/math.ts";
import { between } from "../../../core/determinism/random.ts";
import { postFlightFuel } from "../rules/ships.ts";
import { MATERIALS, type Material } from "../state.ts";
import { EPSILON, PIECES, STORE } from "../world/bodies.ts";
import type { Ship } from "../world/entities.ts";
import { addAsteroid, destroy, type Salvage, type SalvageTurn } from "../world/live.ts";
import { setVelocity, type Moving, type Velocity } from "../world/space.ts";

interface Piece extends Moving {
  material: Material;
  mass: number;
}

/** A ring of pieces: the direction of the first, and how fast and how far out they all start. */
interface Ring {
  angle: number;
  speed: number;
  radius: number;
}

export function wreck(
  world: Salvage,
  ship: Ship,
  cause: "impact" | "beam",
  turn: SalvageTurn,
): void {
  const { id, team, x, y, cargo, fuel } = ship;
  destroy(world, ship);
  world.shipsById.delete(id);
  postFlightFuel(ship, turn);
  turn.ledger.post(team, "wreck", -fuel);
  const wreckage = piecesOf(ship, turn).map((piece) => {
    setVelocity(piece, piece.vx, piece.vy, world.config);
    return addAsteroid(world, piece.material, piece.mass, piece);
  });
  world.events?.push({
    type: "death",
    substep: world.substep,
    player: team,
    ship: id,
    x,
    y,
    cause,
    cargo,
    fuel,
    wreckage,
  });
}

function piecesOf(ship: Ship, turn: SalvageTurn): Piece[] {
  const { minMass } = turn.config.asteroid;
  const kept = MATERIALS.filter((material) => ship[STORE[material]] >= minMass);
  const lumps = kept.filter((material) => ship[STORE[material]] < PIECES * minMass);
  const bursts = kept.filter((material) => !lumps.includes(material));
  const rings = ringsFor(bursts.length, ship, turn);
  return [
    ...bursts.flatMap((material, i) => burst(ship, material, rings[i], turn)),
    ...(lumps.length === 2 ? twoLumps(ship, turn) : lumps.map((material) => lump(ship, material))),
  ];
}

function ringsFor(bursts: number, { vx, vy }: Velocity, turn: SalvageTurn): Ring[] {
  const { world, ship } = turn.config;
  const angle = atan2(vy, vx);
  const speed = Math.min(0.6 * world.maxSpeed, Math.max(2, lengthOf(vx, vy) / 2));
  if (bursts < 2) return [{ angle, speed, radius: 0.15 * ship.radius }];
  const vinylAngle = angle + between(turn.random, -Math.PI / 6, Math.PI / 6);
  const uraniumAngle = vinylAngle + between(turn.random, Math.PI / 4, Math.PI / 2);
  return [vinylAngle, uraniumAngle].map((angle) => {
    return { angle, speed: speed * between(turn.random, 0.85, 1.15), radius: 0.18 * ship.radius };
  });
}

function burst(ship: Ship, material: Material, ring: Ring, { random }: SalvageTurn): Piece[] {
  return Array.from({ length: PIECES }, (_, piece) => {
    const angle = ring.angle + (TAU * piece) / PIECES;
    const jittered = angle + between(random, -0.3, 0.3);
    return {
      material,
      mass: ship[STORE[material]] / PIECES,
      x: ship.x + ring.radius * cos(jittered),
      y: ship.y + ring.radius * sin(jittered),
      vx: ship.vx + ring.speed * cos(angle),
      vy: ship.vy + ring.speed * sin(angle),
    };
  });
}

function lump(ship: Ship, material: Material): Piece {
  const { x, y, vx, vy } = ship;
  return { material, mass: ship[STORE[material]], x, y, vx, vy };
}

/** They part sideways, with the momentum that the load had. */
function twoLumps(ship: Ship, turn: SalvageTurn): Piece[] {
  const { maxSpeed } = turn.config.world;
  const ratio = ship.cargo / ship.fuel;
  const speed = lengthOf(ship.vx, ship.vy);
  const headroom = (maxSpeed - speed) / Math.max(1, ratio);
  const usual = clamp(maxSpeed / 4, 1, 4);
  const kick = headroom > 0.5 ? Math.min(usual, headroom) : usual;
  const sideways =
    speed * speed < EPSILON ? between(turn.random, -Math.PI, Math.PI) : atan2(ship.vx, -ship.vy);
  const kickX = kick * cos(sideways);
  const kickY = kick * sin(sideways);
  const kicked = (material: Material, offset: number, share: number): Piece => ({
    ...lump(ship, material),
    x: ship.x + offset * kickX,
    y: ship.y + offset * kickY,
    vx: ship.vx + share * kickX,
    vy: ship.vy + share * kickY,
  });
  return [kicked("vinyl", 0.05, 1), kicked("uranium", -0.05, -ratio)];
}
