import type { Perspective, Transition } from "../../../core/encoding.ts";
import { ratio } from "../../../core/gauges.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageState } from "../state.ts";
import { distanceBetween } from "../world/space.ts";

/** What a ton of cargo counts for at the far side of the world, and at the station's door. */
const CARGO_WORTH = { farthest: 0.4, nearest: 0.9 };

/** The outcome, plus the change in the lead, where a ship's whole room in vinyl counts 1. */
export function reward(
  { before, after, outcome }: Transition<SalvageState>,
  { player, config }: Perspective<SalvageConfig>,
): number {
  const leadIn = (state: SalvageState): number =>
    worthTons(state, player, config) - worthTons(state, 1 - player, config);
  return outcome + ratio(leadIn(after) - leadIn(before), config.ship.totalCapacity);
}

/** A delivery is many turns after the choices that led to it, so cargo counts on its way home. */
function worthTons(state: SalvageState, team: number, config: SalvageConfig): number {
  const { farthest, nearest } = CARGO_WORTH;
  const station = state.stations[team];
  let tons = station.vinyl;
  if (state.turn >= config.world.maxTurns) return tons;
  for (const ship of state.ships) {
    if (ship.team !== team) continue;
    const remoteness = (Math.SQRT2 * distanceBetween(ship, station, config)) / config.world.size;
    tons += ship.cargo * (nearest - (nearest - farthest) * remoteness);
  }
  return tons;
}
