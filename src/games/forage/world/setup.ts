import type { Setup } from "../../../core/contract.ts";
import type { Random } from "../../../core/determinism/random.ts";
import { SchemaError } from "../../../core/schema/problems.ts";
import type { ForageConfig } from "../config.ts";
import { sizeOf, type ForagePopulation } from "../config/populations.ts";
import { cellProblems, crowding } from "../config/review.ts";
import { NONE } from "../ecs/column.ts";
import { allocate, type Batch } from "./allocate.ts";
import type { Forage, Plan } from "./live.ts";
import { dealSeats, place, reflect, SEATS, slice } from "./placement.ts";
import { openingPolicy } from "./policy.ts";

export function create(plan: Plan, setup: Setup<ForageConfig>, random: Random): Forage {
  const { config, players } = setup;
  const problems = [...crowding(config, players), ...cellProblems(config, players)];
  if (problems.length > 0) throw new SchemaError("forage config", problems);
  const batches = config.populations.map((entry) => batchesOf(entry, config, players));
  const { forage, rows } = allocate(plan, setup, batches.flat());
  const isDealt = config.match.seating === "dealt" && players > 1;
  const seats = isDealt ? dealSeats(players, random) : SEATS;
  const resourceCopies = players === 2 ? 2 : isDealt ? SEATS.length : 1;
  let nextId = 0;

  config.populations.forEach((entry, index) => {
    const isAgent = config.blueprints[entry.blueprint].vitality !== undefined;
    const table = isAgent ? forage.agents : forage.resources;
    const copies = batches[index].flatMap((batch) => rows.get(batch) ?? []);
    if (copies.length === 0) {
      nextId += sizeOf(entry);
      return;
    }
    const places = copies.map(({ first, end }) => {
      for (let row = first; row < end; row++) table.id[row] = nextId++;
      return slice(table, first, end);
    });
    place(places[0], entry, config.world, isAgent ? 1 : resourceCopies, random);
    // Tribe 0 holds the places as they were drawn, so it is the last to take its seat.
    for (let tribe = places.length - 1; isAgent && tribe >= 0; tribe--) {
      reflect(places[0], places[tribe], config.world, seats[tribe]);
    }
  });

  if (plan.hasBirths) forage.globals.nextId = nextId;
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
