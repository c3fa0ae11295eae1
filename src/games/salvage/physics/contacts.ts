// Which bodies touch, and in what order they collide.
import { lengthOf } from "../../../core/determinism/math.ts";
import type { Random } from "../../../core/determinism/random.ts";
import type { Pair } from "../world/broad-phase.ts";
import type { Salvage, SalvageTurn } from "../world/live.ts";
import { wrap } from "../world/space.ts";

const TIE = 0.001;

interface Contact {
  pair: Pair;
  overlap: number;
}

/** The pairs that touch: deepest first, and at random among those that are all but equally deep. */
export function findContacts(world: Salvage, turn: SalvageTurn): Contact[] {
  const { broadPhase } = world;
  const { size } = world.config.world;
  if (world.substep === 1) broadPhase.reset(world);
  else broadPhase.update(world);
  const contacts: Contact[] = [];
  for (const pair of broadPhase.pairs) {
    const { first, second, reach } = pair;
    const overlap =
      reach - lengthOf(wrap(second.x - first.x, size), wrap(second.y - first.y, size));
    if (overlap >= 0 && canCollide(pair)) contacts.push({ pair, overlap });
  }
  return contacts.length > 1 ? inResolutionOrder(contacts, turn) : contacts;
}

export function canCollide({ kind, first, second }: Pair): boolean {
  if (first.destroyed) return false;
  if (kind === "asteroid-station") return true;
  if (first.docked) return false;
  if (kind === "ship-station") return true;
  return !second.destroyed && (kind === "ship-asteroid" || !second.docked);
}

function inResolutionOrder(found: Contact[], turn: SalvageTurn): Contact[] {
  // Without the ids, the broad phase would decide what goes into the shuffle.
  const compare = (a: Contact, b: Contact): number =>
    b.overlap - a.overlap || a.pair.first.id - b.pair.first.id || secondId(a) - secondId(b);
  const contacts = found
    .sort(compare)
    .filter((contact, i) => i === 0 || compare(found[i - 1], contact) !== 0);
  for (let start = 0, end = 1; start < contacts.length; start = end++) {
    while (end < contacts.length && contacts[start].overlap - contacts[end].overlap < TIE) end++;
    if (end - start > 1) shuffle(contacts, start, end, turn.random);
  }
  return contacts;
}

function secondId({ pair: { second } }: Contact): number {
  return "id" in second ? second.id : -1 - second.team;
}

function shuffle(contacts: Contact[], start: number, end: number, random: Random): void {
  for (let i = end - 1; i > start; i--) {
    const j = start + Math.floor(random() * (i - start + 1));
    [contacts[i], contacts[j]] = [contacts[j], contacts[i]];
  }
}
