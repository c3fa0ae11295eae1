// The briefing's examples are played by the rules, so that they hold under any config.
import type { Rehearse } from "../../../core/contract.ts";
import { rounded } from "../../../core/data.ts";
import { lengthOf } from "../../../core/determinism/math.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageEvent } from "../events.ts";
import type { Command, SalvageOrders } from "../orders.ts";
import type { SalvageAsteroid, SalvageShip, SalvageState } from "../state.ts";
import { launchJump } from "../world/bodies.ts";
import { dockedShip, stationsOf } from "../world/setup.ts";
import { distanceBetween } from "../world/space.ts";
import { describeEvent } from "./describe.ts";

export type RehearseSalvage = Rehearse<SalvageState, SalvageOrders, SalvageEvent>;

export function workedExamples(config: SalvageConfig, rehearse: RehearseSalvage): string[] {
  const { world, ship, asteroid, laser } = config;
  const stations = stationsOf(config);
  const docked = dockedShip(0, stations[0], config);
  // This corner is as far from both stations as any.
  const adrift = { ...docked, y: world.size / 4, docked: false };

  function play(command: Command, ships: SalvageShip[], asteroids: SalvageAsteroid[] = []): string {
    const orders = [{ ships: [{ id: 0, ...command }] }, {}];
    const { state, events } = rehearse({ turn: 1, stations, ships, asteroids }, orders);
    const [after] = state.ships.filter(({ id }) => id === 0);
    const outcome = after ? [describeChange(ships[0], after)] : [];
    const told = [
      ...new Set(events.filter(({ type }) => type !== "wave").map(describeEvent)),
    ].slice(0, 3);
    return `${JSON.stringify({ id: 0, ...command })}: ${[...told, ...outcome].join("; ")}.`;
  }

  function describeChange(before: SalvageShip, after: SalvageShip): string {
    const { vx, vy, fuel, heading } = after;
    const moved = distanceBetween(before, after, config);
    const figures = rounded([moved, lengthOf(vx, vy), heading, before.fuel - fuel]);
    return `ship 0 ends ${figures[0]} away at speed ${figures[1]} on heading ${figures[2]}, having spent ${figures[3]} fuel`;
  }

  const thrust = Math.min(world.maxSpeed, ship.maxThrust);
  const gap = rounded(Math.min(launchJump(config) + 2, world.size / 4));
  const enemy = { ...adrift, id: ship.count, team: 1, x: adrift.x + gap };
  const rock: SalvageAsteroid = {
    id: 2 * ship.count,
    material: "uranium",
    x: adrift.x + ship.radius + world.maxSpeed / 2,
    y: adrift.y,
    vx: -world.maxSpeed,
    vy: 0,
    mass: asteroid.startMass,
  };
  return [
    `Docked, ${play({ thrust }, [docked])}`,
    `At rest in space, ${play({ thrust }, [adrift])}`,
    `At top speed, ${play({ thrust }, [{ ...adrift, vx: world.maxSpeed }])}`,
    `At rest in space, ${play({ turn: 1.571 }, [adrift])}`,
    `With an enemy ${gap} ahead, ${play({ laser: Math.min(5 * gap, laser.maxLength) }, [adrift, enemy])}`,
    `At rest with a full tank, as uranium arrives at top speed, ${play({}, [adrift], [rock])}`,
  ];
}
