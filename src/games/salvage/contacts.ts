// Which bodies touch, and in what order they collide.
import type { Random } from "../../core/random.ts";
import type { Point } from "../../core/shapes.ts";
import type { Asteroid, Salvage, SalvageTurn, Ship } from "./live.ts";
import { wrap } from "./space.ts";
import type { SalvageStation } from "./state.ts";

const TIE = 0.001;

export type Contact = { overlap: number } & (
  | { kind: "ship-station"; first: Ship; second: SalvageStation }
  | { kind: "ship-ship"; first: Ship; second: Ship }
  | { kind: "ship-asteroid"; first: Ship; second: Asteroid }
  | { kind: "asteroid-station"; first: Asteroid; second: SalvageStation }
);

export function findContacts(world: Salvage): Contact[] {
  const contacts: Contact[] = [];
  const largestRadius = fillGrids(world);
  for (const ship of world.ships) {
    if (!ship.docked) addContactsOfShip(contacts, world, ship, largestRadius);
  }
  for (const station of world.stations) {
    addContactsOfStation(contacts, world, station, largestRadius);
  }
  return contacts;
}

/** Notes where everything is, and returns the radius of the largest asteroid. */
export function fillGrids({ ships, asteroids, shipGrid, asteroidGrid }: Salvage): number {
  shipGrid.fill(ships);
  asteroidGrid.fill(asteroids);
  let largest = 0;
  for (const { radius } of asteroids) if (radius > largest) largest = radius;
  return largest;
}

function addContactsOfShip(
  contacts: Contact[],
  { config, shipGrid, asteroidGrid }: Salvage,
  first: Ship,
  largestRadius: number,
): void {
  const { x, y } = first;
  const { radius } = config.ship;
  const { size } = config.world;
  for (const second of shipGrid.near(x, y, 2 * radius, 2 * radius)) {
    if (second.id <= first.id || second.docked) continue;
    const overlap = overlapOf(x, y, second, 2 * radius, size);
    if (overlap >= 0) contacts.push({ kind: "ship-ship", overlap, first, second });
  }
  for (const second of asteroidGrid.near(x, y, radius + largestRadius, radius + largestRadius)) {
    const overlap = overlapOf(x, y, second, radius + second.radius, size);
    if (overlap >= 0) contacts.push({ kind: "ship-asteroid", overlap, first, second });
  }
}

function addContactsOfStation(
  contacts: Contact[],
  { config, shipGrid, asteroidGrid }: Salvage,
  second: SalvageStation,
  largestRadius: number,
): void {
  const { x, y } = second;
  const { radius } = config.station;
  const { size } = config.world;
  const reach = radius + config.ship.radius;
  for (const first of shipGrid.near(x, y, reach, reach)) {
    if (first.docked) continue;
    const overlap = overlapOf(x, y, first, reach, size);
    if (overlap >= 0) contacts.push({ kind: "ship-station", overlap, first, second });
  }
  for (const first of asteroidGrid.near(x, y, radius + largestRadius, radius + largestRadius)) {
    const overlap = overlapOf(x, y, first, radius + first.radius, size);
    if (overlap >= 0) contacts.push({ kind: "asteroid-station", overlap, first, second });
  }
}

/** How much closer than `reach` a body is to (x, y), or something negative if it is not. */
function overlapOf(x: number, y: number, body: Point, reach: number, size: number): number {
  const dx = wrap(body.x - x, size);
  if (Math.abs(dx) > reach) return -1;
  const dy = wrap(body.y - y, size);
  return reach - Math.sqrt(dx * dx + dy * dy);
}

/** Deepest first, and at random among those that are all but equally deep. */
export function sortForResolution(contacts: Contact[], turn: Pick<SalvageTurn, "random">): void {
  // Without the ids, the order of the grid's cells would decide what goes into the shuffle.
  contacts.sort(
    (a, b) => b.overlap - a.overlap || a.first.id - b.first.id || secondId(a) - secondId(b),
  );
  for (let start = 0, end = 1; start < contacts.length; start = end++) {
    while (end < contacts.length && contacts[start].overlap - contacts[end].overlap < TIE) end++;
    if (end - start > 1) shuffle(contacts, start, end, turn.random);
  }
}

function secondId({ second }: Contact): number {
  return "id" in second ? second.id : -1 - second.team;
}

function shuffle(contacts: Contact[], start: number, end: number, random: Random): void {
  for (let i = end - 1; i > start; i--) {
    const j = start + Math.floor(random() * (i - start + 1));
    [contacts[i], contacts[j]] = [contacts[j], contacts[i]];
  }
}
