// Sparring partners for salvage, in several styles. They use only the helpers that any entrant has.
import {
  beamLengthFor,
  bearingTo,
  burnableVinyl,
  distanceBetween,
  fits,
  interceptCourse,
  positionAfter,
  type Command,
  type Located,
  type SalvageBot,
  type SalvageShip,
} from "ergon-arena/salvage";

type Context = Parameters<SalvageBot>[0];
/** Where a gunship goes when it has no shot. */
type Duty = (ship: SalvageShip, context: Context) => Located;

const GETAWAY_FUEL = 2;

function soonest<Body extends Located>(
  ship: SalvageShip,
  bodies: Body[],
  { config }: Context,
): Body | undefined {
  const turnsTo = (body: Body): number => interceptCourse(ship, body, config).turns;
  return bodies.toSorted((a, b) => turnsTo(a) - turnsTo(b)).at(0);
}

function exposedEnemies({ state, player }: Context): SalvageShip[] {
  return state.ships.filter(({ team, docked }) => team !== player && !docked);
}

/** Fires at the weakest enemy within a third of a beam, or else at the station. */
function shoot(ship: SalvageShip, context: Context): Command | undefined {
  const { state, player, config } = context;
  const station = state.stations[1 - player];
  const muzzle = { ...positionAfter(ship, 1, config), heading: ship.heading };
  const targets = exposedEnemies(context)
    .sort((a, b) => a.shields - b.shields)
    .map((enemy) => ({ at: positionAfter(enemy, 1, config), amount: enemy.shields + 1 }))
    .concat({ at: station, amount: burnableVinyl(station) });
  for (const { at, amount } of ship.docked ? [] : targets) {
    const range = distanceBetween(muzzle, at, config);
    const wanted = beamLengthFor(amount * config.damage.perShield, range, config);
    const laser = Math.min(wanted, (ship.fuel - GETAWAY_FUEL) * config.laser.rangePerFuel);
    if (range < config.laser.maxLength / 3 && laser > 1.5 * range)
      return { turn: bearingTo(muzzle, at, config), laser };
  }
  return undefined;
}

/** Half of the fleet hauls, and the other half is all tank and has a duty. */
function fleet(duty: Duty, fires = true): SalvageBot {
  return (context) => {
    const { state, player, config } = context;
    const { totalCapacity, startShields } = config.ship;
    const free = new Set(state.asteroids);
    const own = state.ships.filter(({ team }) => team === player);
    const ships = own.map((ship) => {
      const isGunship = ship.id % 2 === 1;
      if (state.turn === 0)
        return { id: ship.id, fuelCapacity: totalCapacity / (isGunship ? 1 : 3) };
      const material = ship.fuel < ship.fuelCapacity / 3 ? "uranium" : "vinyl";
      const wanted = [...free].filter((body) => body.material === material && fits(ship, body));
      const asteroid = ship.cargo === 0 ? soonest(ship, wanted, context) : undefined;
      if (asteroid) free.delete(asteroid);
      const target = asteroid ?? (isGunship ? duty(ship, context) : state.stations[player]);
      const shields = fires || !isGunship ? startShields : 3 * startShields;
      const shield = Math.max(0, Math.min(shields - ship.shields, ship.fuel - 4 * GETAWAY_FUEL));
      const shot = fires ? shoot(ship, context) : undefined;
      return { id: ship.id, shield, ...(shot ?? interceptCourse(ship, target, config).order) };
    });
    return { ships };
  };
}

const chase: Duty = (ship, context) =>
  soonest(ship, exposedEnemies(context), context) ?? context.state.stations[context.player];

/** Chases the nearest enemy, and fires. */
export const hunter = fleet(chase);

/** Chases it behind thick shields, and flies into it. */
export const rammer = fleet(chase, false);

/** Patrols its own station, and fires at whatever comes. */
export const defender = fleet((ship, { state, player, config }) => {
  const { x, y } = state.stations[player];
  return { x: x + (ship.id % 4 === 1 ? 3 : -3) * config.station.radius, y };
});
