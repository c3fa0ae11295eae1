// Where asteroids come from: one wave at the start and, if the config says so, more later.
import { cos, sin } from "../../../core/determinism/math.ts";
import { between, type Random } from "../../../core/determinism/random.ts";
import type { SalvageConfig } from "../config.ts";
import type { Material, SalvageAsteroid } from "../state.ts";
import { wrap, type Moving } from "./space.ts";

type Arrival = Omit<SalvageAsteroid, "id">;

export function drawWave(config: SalvageConfig, random: Random): Arrival[] {
  return [
    ...drawAsteroids("vinyl", config.asteroid.vinylCount, config, random),
    ...drawAsteroids("uranium", config.asteroid.uraniumCount, config, random),
  ];
}

function drawAsteroids(
  material: Material,
  count: number,
  config: SalvageConfig,
  random: Random,
): Arrival[] {
  const arrivals: Arrival[] = [];
  for (let index = 0; index < count; index++) {
    const isTwin = config.asteroid.layout === "mirrored" && index % 2 === 1;
    const motion = isTwin ? opposite(arrivals[index - 1], config) : drawMotion(config, random);
    // Twins differ in mass, or a bot that played itself would draw.
    arrivals.push({ material, ...motion, mass: drawMass(config, random) });
  }
  return arrivals;
}

function drawMotion({ world, asteroid }: SalvageConfig, random: Random): Moving {
  const angle = between(random, -Math.PI, Math.PI);
  const speed = between(random, 0, asteroid.speedShare * world.maxSpeed);
  const coordinate = (): number =>
    asteroid.layout === "centre" ? 0 : between(random, -world.size / 2, world.size / 2);
  return { x: coordinate(), y: coordinate(), vx: speed * cos(angle), vy: speed * sin(angle) };
}

function opposite({ x, y, vx, vy }: Moving, { world }: SalvageConfig): Moving {
  return { x: wrap(-x, world.size), y: wrap(-y, world.size), vx: -vx, vy: -vy };
}

function drawMass(config: SalvageConfig, random: Random): number {
  const { startMass, massSpread } = config.asteroid;
  return massSpread > 0 ? between(random, lightestArrival(config), startMass) : startMass;
}

export function lightestArrival({ asteroid }: SalvageConfig): number {
  return asteroid.startMass * (1 - asteroid.massSpread);
}

/** How many waves have yet to come, in a state with this `turn`. None comes as the match ends. */
export function wavesLeft(turn: number, { world, asteroid }: SalvageConfig): number {
  if (asteroid.waveTurns === 0) return 0;
  const inAll = Math.floor((world.maxTurns - 1) / asteroid.waveTurns);
  return Math.max(0, inAll - Math.floor(turn / asteroid.waveTurns));
}

/** Turns until the next wave is in the state, or Infinity if no more come. */
export function turnsToNextWave(turn: number, config: SalvageConfig): number {
  const { waveTurns } = config.asteroid;
  return wavesLeft(turn, config) > 0 ? waveTurns - (turn % waveTurns) : Infinity;
}
