// Where the entities of a population start.
import { between, type Random } from "../../../core/determinism/random.ts";
import type { ForagePopulation, Region, Size } from "../config/populations.ts";

export interface Places {
  x: Float64Array;
  y: Float64Array;
}

type Patches = NonNullable<ForagePopulation["patches"]>;

/** By tribe: as the scenario says, its half turn, and its two mirror images. */
export const SEATS = [
  { flipX: false, flipY: false },
  { flipX: true, flipY: true },
  { flipX: true, flipY: false },
  { flipX: false, flipY: true },
];
type Seat = (typeof SEATS)[number];

const BAND_HEIGHT_IN_SPACINGS = 2;

/** The first seats, in an order that the seed picks. */
export function dealSeats(players: number, random: Random): Seat[] {
  const left = SEATS.slice(0, players);
  return Array.from(
    { length: players },
    () => left.splice(Math.floor(random() * left.length), 1)[0],
  );
}

/** Random places come in sets of `copies`, one for each seat, and any left over are at the centre. */
export function place(
  places: Places,
  { at, region, patches }: ForagePopulation,
  world: Size,
  copies: number,
  random: Random,
): void {
  const area = region ?? { x: 0, y: 0, width: world.width, height: world.height };
  const spread = (part: Places, share: number): void =>
    patches
      ? cluster(part, { ...patches, count: Math.ceil(patches.count * share) }, area, random)
      : scatter(part, area, random);
  if (at) {
    places.x.set(at.map(([x]) => x));
    places.y.set(at.map(([, y]) => y));
  } else if (copies > 1) {
    const sets = Math.floor(places.x.length / copies);
    const first = slice(places, 0, sets);
    spread(first, 1 / copies);
    for (let copy = 1; copy < copies; copy++) {
      reflect(first, slice(places, copy * sets, (copy + 1) * sets), world, SEATS[copy]);
    }
    places.x.fill(world.width / 2, copies * sets);
    places.y.fill(world.height / 2, copies * sets);
  } else {
    spread(places, 1);
  }
}

/**
 * Evenly at random, but band by band and from left to right. Neighbours then have neighbouring
 * rows, and a large world is read through memory in order.
 */
function scatter({ x, y }: Places, area: Region, random: Random): void {
  const bands = Math.ceil(Math.sqrt(x.length) / BAND_HEIGHT_IN_SPACINGS);
  const counts = new Int32Array(bands);
  for (let i = 0; i < x.length; i++) counts[Math.floor(random() * bands)]++;
  for (let band = 0, first = 0; band < bands; first += counts[band++]) {
    const end = first + counts[band];
    for (let i = first; i < end; i++) {
      x[i] = area.x + area.width * random();
      y[i] = area.y + area.height * ((band + random()) / bands);
    }
    x.subarray(first, end).sort();
  }
}

/** In equal numbers over discs that lie inside the area. One that cannot fit is cut to it. */
function cluster({ x, y }: Places, { count, radius }: Patches, area: Region, random: Random): void {
  const reachX = Math.min(radius, area.width / 2);
  const reachY = Math.min(radius, area.height / 2);
  const patches = Math.min(count, x.length);
  for (let patch = 0, i = 0; patch < patches; patch++) {
    const left = (area.width - 2 * reachX) * random();
    const top = (area.height - 2 * reachY) * random();
    for (const end = Math.round(((patch + 1) * x.length) / patches); i < end;) {
      const dx = between(random, -reachX, reachX);
      const dy = between(random, -reachY, reachY);
      if (dx * dx + dy * dy > radius * radius) continue;
      x[i] = area.x + Math.min(left + (reachX + dx), area.width);
      y[i++] = area.y + Math.min(top + (reachY + dy), area.height);
    }
  }
}

export function reflect(from: Places, to: Places, world: Size, seat: Seat): void {
  if (from === to && !seat.flipX && !seat.flipY) return;
  for (let i = 0; i < from.x.length; i++) {
    to.x[i] = seat.flipX ? world.width - from.x[i] : from.x[i];
    to.y[i] = seat.flipY ? world.height - from.y[i] : from.y[i];
  }
}

export function slice({ x, y }: Places, first: number, end: number): Places {
  return { x: x.subarray(first, end), y: y.subarray(first, end) };
}
