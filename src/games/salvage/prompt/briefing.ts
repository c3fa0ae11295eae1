import { rounded } from "../../../core/data.ts";
import { figure, plural } from "../../../core/wording.ts";
import type { SalvageConfig } from "../config.ts";
import { asteroidRadius, launchJump, PIECES } from "../world/bodies.ts";
import { lightestArrival, wavesLeft } from "../world/waves.ts";
import { workedExamples, type RehearseSalvage } from "./examples.ts";

export function briefing(config: SalvageConfig, rehearse: RehearseSalvage): string {
  const { world, station, ship, asteroid, laser, damage } = config;
  const corner = world.size / 4;
  const beamLeft = laser.standoff === 0 ? "L − d" : `L − |d − ${laser.standoff}|`;
  const separation =
    ship.separation === "gap"
      ? `are moved apart until there is a gap of ${ship.bump} between them`
      : `are each moved back by their radius plus ${ship.bump}`;
  const smallImpact = asteroid.smallImpact === "vanish" ? "vanishes" : "bounces off";
  return `
# Salvage

Two teams of ${plural(ship.count, "ship")} gather vinyl asteroids and bring them to their station. Uranium asteroids
are fuel, which pays for thrust, turning, shields and lasers. Both teams see everything and give
orders at once; then a turn passes in ${plural(world.subSteps, "sub-step")}, and then lasers fire. Orders last for that one
turn. After ${plural(world.maxTurns, "turn")}, the team with more vinyl in its station wins. Cargo still aboard counts for
nothing.${earlyEnding(config)}${emptyEnding(config)}

## The world

The world is a square of side ${world.size} around (0, 0), and wraps around at its edges. Nothing slows down by
itself, and nothing moves faster than ${world.maxSpeed} a turn. Angles are in radians: heading 0 points along +x,
and positive is anticlockwise. A bearing is measured from a ship's heading, so it is the turn that
would face the target where it is now.

Team 0's station is at (${-corner}, ${-corner}) and team 1's at (${corner}, ${corner}). Each has radius ${station.radius}.

${supply(config)}
An asteroid's radius is ${asteroid.radiusBase} + ${asteroid.radiusScale}·√tons (${rounded(asteroidRadius(asteroid.startMass, config))} at the start). Asteroids pass through each
other and bounce off stations.

## Ships

A ship has radius ${ship.radius}, and its mass is ${ship.hullMass} tons plus fuel and cargo. It starts docked, with ${ship.startShields} shields
and a full tank. Its ${ship.totalCapacity} tons of room are split into a tank of ${ship.fuelCapacity} and a hold of ${figure(ship.totalCapacity - ship.fuelCapacity)}, unless its order
in turn 0 sets fuelCapacity. The split lasts for the match. An asteroid only comes aboard whole, so
a hold smaller than ${asteroid.startMass} cannot take ${asteroid.massSpread > 0 ? "the heaviest" : "an unbroken one"}.

In a turn a ship may make one manoeuvre (thrust, turn or jettison), and also use shield and laser.
An order with two manoeuvres is rejected. Amounts that are too large are cut down. Fuel is spent in
this order: jettison, shield, turn or thrust, laser.

- thrust changes the velocity along the heading by up to ${ship.maxThrust}, forwards or backwards, evenly over the
  turn. Each unit costs mass / (${ship.thrustPerFuel} × ${world.maxSpeed} × ${ship.hullMass}) fuel. What the speed limit cuts off is paid for twice.
- turn rotates the ship and leaves its velocity alone. An angle θ costs 2 × mass × ${ship.radius}² × θ² / ${ship.turnEnergyPerFuel} fuel.
- jettison throws at least ${asteroid.minMass} tons out ahead, as an asteroid.
- shield turns fuel into as many shields, up to ${ship.shieldCapacity}. Shields never recover by themselves.

## Stations

${docking(config)} Docking does not refuel. A docked ship cannot be harmed, turns for free, and can neither
fire nor jettison. Any thrust launches it: it jumps ${figure(launchJump(config))} in that direction, and the whole of that
turn's thrust is free. A ship that docks while thrusting launches again at once.${vault(config)}

## Collisions

A ship that touches an asteroid which fits its hold (vinyl) or tank (uranium) takes it aboard
unharmed. Any other contact with an asteroid or a ship, friend or enemy, is an elastic impact. Its
impulse is 2·m₁·m₂ / (m₁ + m₂) × the closing speed, and each ship loses impulse / ${damage.perShield} shields. Two
ships ${separation}. An asteroid shatters into ${PIECES} equal
fragments, but one lighter than ${figure(PIECES * asteroid.minMass)} tons ${smallImpact}.

A ship whose shields reach 0 is gone for good, and its cargo and fuel become asteroids.

## Lasers

A beam of length L, at most ${laser.maxLength}, costs L / ${laser.rangePerFuel} fuel whether or not it hits. It fires after everything
has moved and turned, along the ship's final heading, so aim from where you will be at where the
target will be. It hits the nearest station, asteroid or undocked ship in line, friends included,
whose centre is at a distance d of at most L. The damage is ${laser.damagePerLength} × (${beamLeft}).

Each ${damage.perShield} damage takes one shield from a ship, or a ton of vinyl from a station. ${asteroid.shatterThreshold} damage from
one beam shatters an asteroid, and one lighter than ${figure(PIECES * asteroid.minMass)} tons leaves nothing. A beam also drives a ship
or an asteroid along its line at nearly top speed. A ship that beams destroy still fires its own.
${config.prompt.detail === "full" ? examples(config, rehearse) : ""}`;
}

function earlyEnding({ world }: SalvageConfig): string {
  if (!world.endsEarly) return "";
  return " The match ends early once one team cannot catch up, or no score can change.";
}

function emptyEnding({ world }: SalvageConfig): string {
  if (world.emptyAfterTurns === 0) return "";
  return ` After ${plural(world.emptyAfterTurns, "turn")}, it ends in a draw as soon as no station or ship holds any vinyl.`;
}

function supply(config: SalvageConfig): string {
  const { vinylCount, uraniumCount, startMass, massSpread, speedShare, layout } = config.asteroid;
  const tons = massSpread > 0 ? `${figure(lightestArrival(config))} to ${startMass}` : startMass;
  const arrive =
    layout === "centre"
      ? "fly out from (0, 0)"
      : "appear anywhere, in pairs opposite about (0, 0),";
  const speed =
    speedShare < 1 ? ` at speeds up to ${figure(speedShare * config.world.maxSpeed)}` : "";
  const more =
    wavesLeft(0, config) > 0
      ? `as many again every ${plural(config.asteroid.waveTurns, "turn")}`
      : "no more come";
  return `${vinylCount} vinyl and ${uraniumCount} uranium asteroids of ${tons} tons ${arrive}${speed} at the start, and ${more}.`;
}

function docking({ station }: SalvageConfig): string {
  return station.enemyShips === "dock"
    ? "A ship that touches either station docks at its centre and gives it all its cargo, even if it is\nthe enemy's."
    : "A ship that touches its own station docks at its centre and gives it all its cargo. It bounces off\nthe enemy's, unharmed.";
}

function vault({ station }: SalvageConfig): string {
  if (station.vaultShare === 0) return "";
  return `\n\nOf each delivery, ${figure(100 * station.vaultShare)}% goes into the station's vault: vinyl that scores but that beams cannot burn.`;
}

function examples(config: SalvageConfig, rehearse: RehearseSalvage): string {
  const items = workedExamples(config, rehearse).map((example) => `- ${example}\n`);
  return `\n## Worked examples\n\nShip 0 has the default tank, full, and heading 0.\n\n${items.join("")}`;
}
