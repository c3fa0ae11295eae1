// Ships that together can destroy an enemy in one turn drop what they had chosen, if that pays.
import { beamShieldLoss } from "../../helpers/gunnery.ts";
import { longestBeam } from "../../physics/beams.ts";
import { distanceBetween } from "../../world/space.ts";
import { aimPointOf, type Gunnery, type Quarry, type Shot } from "./gunnery.ts";
import { best, sum, type Situation } from "./situation.ts";
import type { Choice, Tactics } from "./tactics.ts";

/** A ship and the order that it has chosen so far. */
export interface Gunner {
  tactics: Tactics;
  choice: Choice;
}

/** A ship's part in a volley. */
interface Part {
  gunner: Gunner;
  aimed: Choice;
  shot: Shot;
}

export function planVolleys(gunners: readonly Gunner[], gunnery: Gunnery, now: Situation): void {
  let free = gunners.filter(({ tactics }) => !tactics.ship.docked);
  let quarries = gunnery.quarries.filter(({ kind }) => kind === "ship");
  for (;;) {
    const volleys = quarries.map((quarry) => {
      const parts = volleyAt(quarry, free, gunnery, now);
      return { quarry, parts, profit: profitOf(quarry, parts, now) };
    });
    const volley = best(volleys, ({ profit }) => profit);
    if (!volley || volley.profit <= 0) return;
    for (const { gunner, aimed, shot } of volley.parts) gunner.choice = { ...aimed, shot };
    free = free.filter((gunner) => volley.parts.every((part) => part.gunner !== gunner));
    quarries = quarries.filter((quarry) => quarry !== volley.quarry);
    for (const { choice } of free)
      if (choice.shot?.quarry === volley.quarry) choice.shot = undefined;
  }
}

/** The cheapest beams that add up to a kill, or none if all of them would not. */
function volleyAt(
  quarry: Quarry,
  gunners: readonly Gunner[],
  gunnery: Gunnery,
  now: Situation,
): Part[] {
  const { config } = now;
  const damageFrom = ({ tactics: { ship, adrift } }: Gunner): number =>
    beamShieldLoss(
      longestBeam(ship.fuel, config),
      distanceBetween(adrift, aimPointOf(quarry), config),
      config,
    );
  if (sum(gunners, damageFrom) < quarry.left) return [];

  const offers = gunners.flatMap((gunner) => {
    const aimed = gunner.tactics.aimingAt(aimPointOf(quarry));
    const sight = aimed.end.docked ? undefined : gunnery.sight(aimed.end, quarry);
    if (!sight) return [];
    const fuel = aimed.end.fuel - now.reserveOf(aimed.end) / 2;
    const shot = gunnery.shot(quarry, aimed.end, sight, quarry.left, fuel);
    return shot.damage > 0 ? [{ gunner, aimed, shot }] : [];
  });
  offers.sort((a, b) => costOf(a) / a.shot.damage - costOf(b) / b.shot.damage);

  const parts: Part[] = [];
  let left = quarry.left;
  for (const offer of offers) {
    const { aimed, shot } = offer;
    if (shot.damage >= left - 1e-6) {
      return [
        ...parts,
        { ...offer, shot: gunnery.shot(quarry, aimed.end, shot, left, aimed.end.fuel) },
      ];
    }
    parts.push(offer);
    left -= shot.damage;
  }
  return [];
}

/** The fuel for the beam, and whatever the ship gives up by turning to fire it. */
function costOf({ gunner: { choice }, aimed, shot }: Part): number {
  return choice.value + (choice.shot?.profit ?? 0) - aimed.value - shot.profit;
}

function profitOf(quarry: Quarry, parts: readonly Part[], now: Situation): number {
  const enemy = now.enemies.find(({ id }) => id === quarry.id);
  if (!enemy || parts.length === 0) return 0;
  const odds = Math.min(...parts.map(({ shot }) => shot.odds));
  return odds * now.style.killShare * now.shipWorth(enemy) - sum(parts, costOf);
}
