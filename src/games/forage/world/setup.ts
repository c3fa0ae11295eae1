import type { Setup } from "../../../core/contract.ts";
import type { Random } from "../../../core/determinism/random.ts";
import { sizeOf, type ForagePopulation, type Region, type Size } from "../config/populations.ts";
import type { ForageConfig } from "../config.ts";
import { NONE } from "../ecs/table.ts";
import { allocate, type Batch, type Forage } from "./live.ts";
import { openingPolicy } from "./policy.ts";

interface Places {
  x: Float64Array;
  y: Float64Array;
}

/** By tribe: as the scenario says, its half turn, and its two mirror images. */
const SEATS = [
  { flipX: false, flipY: false },
  { flipX: true, flipY: true },
  { flipX: true, flipY: false },
  { flipX: false, flipY: true },
];
const HALF_TURN = SEATS[1];

const BAND_HEIGHT_IN_SPACINGS = 2;

export function create({ config, players }: Setup<ForageConfig>, random: Random): Forage {
  const batches = config.populations.map((entry) => batchesOf(entry, config, players));
  const forage = allocate(config, players, batches.flat());
  const agentPopulations = [...forage.agentPopulations];
  const resourcePopulations = [...forage.resourcePopulations];
  let nextId = 0;

  config.populations.forEach((entry, index) => {
    const { vitality, harvestable } = config.blueprints[entry.blueprint];
    const table = vitality ? forage.agents : forage.resources;
    const waiting = vitality ? agentPopulations : harvestable ? resourcePopulations : [];
    const copies = waiting.splice(0, batches[index].length);
    if (copies.length === 0) {
      nextId += sizeOf(entry);
      return;
    }
    const places = copies.map(({ first, end }) => {
      for (let row = first; row < end; row++) table.id[row] = nextId++;
      return slice(table, first, end);
    });
    place(places[0], entry, config.world, Boolean(harvestable) && players === 2, random);
    for (let tribe = 1; tribe < places.length; tribe++) {
      reflect(places[0], places[tribe], config.world, SEATS[tribe]);
    }
  });

  for (let tribe = 0; tribe < players; tribe++) {
    forage.tribes.push({ score: 0, policy: openingPolicy(forage, tribe) });
  }
  return forage;
}

function batchesOf(entry: ForagePopulation, config: ForageConfig, players: number): Batch[] {
  const batch = { name: entry.blueprint, tribe: NONE, count: sizeOf(entry) };
  if (players === 0 || !config.blueprints[entry.blueprint].vitality) return [batch];
  return Array.from({ length: players }, (_, tribe) => ({ ...batch, tribe }));
}

function place(
  places: Places,
  { at, region }: ForagePopulation,
  world: Size,
  inPairs: boolean,
  random: Random,
): void {
  const area = region ?? { x: 0, y: 0, ...world };
  if (at) {
    places.x.set(at.map(([x]) => x));
    places.y.set(at.map(([, y]) => y));
  } else if (inPairs) {
    const pairs = Math.floor(places.x.length / 2);
    const half = slice(places, 0, pairs);
    scatter(half, area, random);
    reflect(half, slice(places, pairs, 2 * pairs), world, HALF_TURN);
    places.x.fill(world.width / 2, 2 * pairs);
    places.y.fill(world.height / 2, 2 * pairs);
  } else {
    scatter(places, area, random);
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

function reflect(from: Places, to: Places, world: Size, seat: typeof HALF_TURN): void {
  for (let i = 0; i < from.x.length; i++) {
    to.x[i] = seat.flipX ? world.width - from.x[i] : from.x[i];
    to.y[i] = seat.flipY ? world.height - from.y[i] : from.y[i];
  }
}

function slice({ x, y }: Places, first: number, end: number): Places {
  return { x: x.subarray(first, end), y: y.subarray(first, end) };
}
