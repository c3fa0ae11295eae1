import { sha256Hex } from "../core/determinism/hash.ts";
import { seededRandom } from "../core/determinism/random.ts";
import { identityOf } from "../match/player.ts";
import type { Identity } from "../replay/format.ts";
import { drawOpponent, type LoadedOpponent } from "./opponents.ts";
import type { TrainingSetup } from "./setup.ts";

const LEARNER = { kind: "learner", source: "learner", hash: sha256Hex("learner") };

/** Who sits where in one episode. */
export interface LineUp {
  /** By learner. */
  seats: readonly number[];
  /** By seat, with a gap for each learner. */
  opponents: (LoadedOpponent | undefined)[];
  identities: Identity[];
}

/** From a stream of its own, so that the match is the one that `ergon run` plays from this seed. */
export function drawLineUp(setup: TrainingSetup, seed: number): LineUp {
  const random = seededRandom(seed, "line-up");
  const seats = setup.seats === "drawn" ? [Math.floor(random() * setup.players)] : setup.seats;
  const opponents = Array.from({ length: setup.players }, (_, seat) =>
    seats.includes(seat) ? undefined : drawOpponent(setup.opponents, random),
  );
  const taken = new Set<string>();
  const identities = opponents.map((opponent) => {
    const identity = opponent ? identityOf(opponent.player) : { name: setup.name, ...LEARNER };
    return { ...identity, name: freeName(identity.name, taken) };
  });
  return { seats, opponents, identities };
}

function freeName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted}-${copy}`;
  taken.add(name);
  return name;
}
