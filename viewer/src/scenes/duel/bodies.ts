// The duel's ships, torpedoes and blasts between two frames, and what the inspector says of them.
import type { DuelConfig, DuelState } from "../../../../src/games/duel/public.ts";
import { bearingTo, blastRadius, rangeTo } from "../../../../src/games/duel/public.ts";
import { signedAngle, toDegrees } from "../../../../src/core/determinism/math.ts";
import { amount, degrees, place, signed } from "../../format.ts";
import { between, mix, mixAngles, type Pose } from "../../geometry.ts";
import { ENERGY, SHIELDS } from "../../palette.ts";
import type { Between } from "../../replay/moment.ts";
import { kindAndId, type Body } from "../scene.ts";

export const SHIP_SIZE = 4;

export function duelAt({ from, to, share }: Between<DuelState>): DuelState {
  const moved = <Mover extends Pose & { energy: number }>(start: Mover, end = start): Mover => ({
    ...start,
    ...between(start, end, share),
    heading: mixAngles(start.heading, end.heading, share),
    energy: mix(start.energy, end.energy, share),
  });
  return {
    turn: from.turn,
    ships: from.ships.map((ship, player) => moved(ship, to.ships[player])),
    torpedoes: from.torpedoes.map((torpedo) =>
      moved(
        torpedo,
        to.torpedoes.find(({ id }) => id === torpedo.id),
      ),
    ),
    blasts: from.blasts.map((blast) => {
      const later = to.blasts.find(({ x, y }) => x === blast.x && y === blast.y) ?? blast;
      return { ...blast, age: mix(blast.age, later.age, share) };
    }),
  };
}

/** The direction in which a ship is moving, which need not be the one that it faces. */
export function courseOf({ from, to }: Between<DuelState>, player: number): number | undefined {
  const [start, end] = [from.ships[player], to.ships[player]];
  return rangeTo(start, end) > 0 ? Math.atan2(end.y - start.y, end.x - start.x) : undefined;
}

export function bodyNames({ ships, torpedoes, blasts }: DuelState): string[] {
  return [
    ...ships.map((_, player) => `ship ${player}`),
    ...torpedoes.map(({ id }) => `torpedo ${id}`),
    ...blasts.map((blast) => `blast at ${place(blast)}`),
  ];
}

export function bodyCalled(
  name: string,
  now: Between<DuelState>,
  config: DuelConfig,
): Body | undefined {
  const [kind, id] = kindAndId(name);
  if (kind === "ship") return shipBody(now, id, config);
  return kind === "torpedo"
    ? torpedoBody(duelAt(now), id, config)
    : blastBody(duelAt(now), name, config);
}

function shipBody(now: Between<DuelState>, player: number, config: DuelConfig): Body {
  const { ships } = duelAt(now);
  const [ship, enemy, course] = [ships[player], ships[1 - player], courseOf(now, player)];
  const readiness =
    ship.phaserCooldown > 0 ? `ready in ${ship.phaserCooldown.toFixed(1)}\u00a0s` : "ready";
  return {
    ...ship,
    player,
    radius: SHIP_SIZE * 1.3,
    status: ship.shields > 0 ? `${ship.phaser} phaser ${readiness}` : "destroyed",
    gauges: [
      { label: "Shields", value: ship.shields, max: config.ship.shields, color: SHIELDS },
      { label: "Energy", value: ship.energy, max: config.ship.energy, color: ENERGY },
    ],
    facts: {
      Position: place(ship),
      Facing: degrees(ship.heading),
      Travelling: course === undefined ? "still" : degrees(course),
      "Range to enemy": amount(rangeTo(ship, enemy)),
      "Bearing to enemy": `${signed(toDegrees(signedAngle(bearingTo(ship, enemy))))}°`,
    },
  };
}

function torpedoBody(duel: DuelState, id: number, config: DuelConfig): Body | undefined {
  const torpedo = duel.torpedoes.find((flying) => flying.id === id);
  if (!torpedo) return undefined;
  return {
    ...torpedo,
    player: torpedo.owner,
    radius: 1,
    gauges: [{ label: "Energy", value: torpedo.energy, max: config.torpedo.energy, color: ENERGY }],
    facts: {
      Position: place(torpedo),
      Heading: degrees(torpedo.heading),
      "Damage now": amount(torpedo.energy * config.torpedo.damagePerEnergy),
      "Range to target": amount(rangeTo(torpedo, duel.ships[1 - torpedo.owner])),
    },
  };
}

function blastBody(duel: DuelState, name: string, config: DuelConfig): Body | undefined {
  const blast = duel.blasts.find((burning) => name.endsWith(` ${place(burning)}`));
  if (!blast) return undefined;
  const { growSeconds, holdSeconds, fullDamageSeconds } = config.blast;
  const radius = blastRadius(blast.age, config.blast);
  const later = blast.age < growSeconds + holdSeconds ? "holding" : "fading";
  return {
    ...blast,
    player: blast.owner,
    radius,
    status: blast.age < growSeconds ? "growing" : later,
    gauges: [],
    facts: {
      Age: `${amount(blast.age)} s`,
      Radius: amount(radius),
      "Damage a second": amount(blast.damage / fullDamageSeconds),
    },
  };
}
