import * as z from "zod";
import { MAX_SUBSTEPS_PER_TURN, MAX_TURNS, wholeSubsteps } from "../../core/clock.ts";
import { amount, positive, section, whole } from "../../core/schema/settings.ts";

const time = section({
  turnSeconds: positive(15, "Game time that passes in one turn"),
  substepSeconds: positive(0.1, "Length of a sub-step; a turn must be a whole number of them"),
  maxTurns: whole(40, "Turns until the match ends on points", 1, MAX_TURNS),
}).check(({ value, issues }) => {
  if (issues.length > 0) return;
  const { turnSeconds, substepSeconds } = value;
  const refuse = (message: string): void => {
    issues.push({ code: "custom", input: value, path: ["substepSeconds"], message });
  };
  const nearest = Math.max(1, Math.round(turnSeconds / substepSeconds));
  if (nearest > MAX_SUBSTEPS_PER_TURN) {
    refuse(
      `makes ${nearest} sub-steps of time.turnSeconds. The limit is ${MAX_SUBSTEPS_PER_TURN}.`,
    );
  } else if (wholeSubsteps(turnSeconds, substepSeconds) === null) {
    refuse(
      `(${substepSeconds}) must divide time.turnSeconds (${turnSeconds}) into a whole number of ` +
        `sub-steps. The nearest that does is ${turnSeconds / nearest}.`,
    );
  }
});

const phaser = {
  wide: section({
    arcDegrees: amount(90, "Full width of the firing arc", 360),
    range: amount(30, "Reach of a shot"),
    damage: amount(15, "Shields that a shot takes"),
    cooldownSeconds: amount(3.5, "Wait after a shot"),
  }),
  focused: section({
    arcDegrees: amount(10, "Full width of the firing arc", 360),
    range: amount(50, "Reach of a shot"),
    damage: amount(35, "Shields that a shot takes"),
    cooldownSeconds: amount(3.5, "Wait after a shot"),
  }),
};

const degreesPerSecond = section({
  soft: amount(1, "Rate of a soft turn"),
  hard: amount(3, "Rate of a hard turn"),
});

const stormSchema = z.strictObject({
  damagePerSecond: amount(0, "Shields that a ship loses outside the eye; 0 is no storm"),
  closingTurns: positive(30, "Turns in which the eye shrinks from the rim to its final radius"),
  finalRadius: amount(0, "Radius of the eye once it has closed"),
});
const CALM = stormSchema.parse({});

export const duelConfigSchema = z.strictObject({
  time,
  arena: section({
    radius: positive(300, "Distance from the centre to the rim"),
    spawnDistance: amount(250, "Mean distance between the ships at the start"),
    spawnDistanceSpread: amount(0.2, "Fraction by which that distance varies, either way", 1),
    spawnHeadingSpreadDegrees: amount(60, "How far the ships may start facing off each other", 180),
  }),
  ship: section({
    shields: positive(100, "Shields at the start"),
    energy: amount(100, "Energy at the start, and its cap"),
    regenPerSecond: amount(0.33, "Energy regained"),
    speed: amount(3, "Distance per second in any direction"),
    ramDistance: amount(2, "Ships that come closer than this ram each other"),
    ramDamage: amount(50, "Shields that a ramming takes from each ship"),
  }),
  move: section({
    costPerSecond: section({
      forward: amount(0.33, "Energy to move forward"),
      forwardDiagonal: amount(0.53, "Energy to move forward_left or forward_right"),
      sideways: amount(0.67, "Energy to move left or right"),
      backward: amount(0.67, "Energy to move backward"),
      backwardDiagonal: amount(0.8, "Energy to move backward_left or backward_right"),
    }),
  }),
  rotate: section({
    degreesPerSecond,
    costPerSecond: section({
      soft: amount(0.13, "Energy for a soft turn"),
      hard: amount(0.33, "Energy for a hard turn"),
    }),
  }),
  phaser: section(phaser),
  torpedo: section({
    launchCost: amount(20, "Energy that the ship pays for a launch"),
    energy: amount(40, "Energy that a torpedo starts with"),
    speed: amount(4, "Distance per second"),
    maxActive: whole(4, "Torpedoes that one ship may have in flight", 0, 1000),
    hitRadius: amount(5, "A torpedo closer than this to the enemy hits"),
    damagePerEnergy: amount(1.5, "Damage for each unit of energy that a torpedo has left"),
    degreesPerSecond,
    burnPerSecond: section({
      straight: amount(0.3, "Energy burnt in straight flight"),
      soft: amount(0.5, "Energy burnt in a soft turn"),
      hard: amount(0.7, "Energy burnt in a hard turn"),
    }),
  }),
  blast: section({
    radius: amount(15, "Radius at full size"),
    growSeconds: amount(5, "Time to reach full size"),
    holdSeconds: amount(60, "Time at full size"),
    fadeSeconds: amount(5, "Time to shrink to nothing"),
    fullDamageSeconds: positive(15, "Time inside a blast that deals its damage once"),
  }),
  storm: stormSchema.optional(),
});

export type DuelConfig = z.infer<typeof duelConfigSchema>;

/** A config has no storm unless it asks for one. */
export function stormOf(config: DuelConfig): typeof CALM {
  return config.storm ?? CALM;
}
