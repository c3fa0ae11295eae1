import { toDegrees } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import { blastRadius } from "../rules/blasts.ts";
import { eyeRadius } from "../rules/storm.ts";
import { stormOf, type DuelConfig } from "../config.ts";
import { bearingTo, rangeTo } from "../world/geometry.ts";
import type { DuelState } from "../state.ts";

const CENTRE = { x: 0, y: 0 };

/** The state from one player's side, with the geometry worked out and angles in degrees. */
export function observe(state: DuelState, player: number, config: DuelConfig): unknown {
  const you = state.ships[player];
  const enemy = state.ships[1 - player];
  const inDegrees = ({ heading, ...rest }: { heading: number }): object => ({
    ...rest,
    headingDegrees: toDegrees(heading),
  });
  const fromYou = (to: Point): object => ({
    rangeFromYou: rangeTo(you, to),
    bearingFromYouDegrees: toDegrees(bearingTo(you, to)),
  });
  return {
    turn: state.turn,
    turnsLeft: config.time.maxTurns - state.turn,
    you: {
      ship: player,
      ...inDegrees(you),
      rangeToRim: config.arena.radius - rangeTo(CENTRE, you),
    },
    enemy: {
      ship: 1 - player,
      ...inDegrees(enemy),
      ...fromYou(enemy),
      itsBearingToYouDegrees: toDegrees(bearingTo(enemy, you)),
    },
    ...(stormOf(config).damagePerSecond > 0 && {
      storm: {
        eyeRadius: eyeRadius(state.turn, config),
        eyeRadiusAfterThisTurn: eyeRadius(state.turn + 1, config),
        centre: fromYou(CENTRE),
      },
    }),
    torpedoes: state.torpedoes.map((torpedo) => {
      const target = state.ships[1 - torpedo.owner];
      return {
        ...inDegrees(torpedo),
        owner: torpedo.owner === player ? "you" : "enemy",
        rangeToTarget: rangeTo(torpedo, target),
        bearingToTargetDegrees: toDegrees(bearingTo(torpedo, target)),
      };
    }),
    blasts: state.blasts.map(({ owner, ...blast }) => ({
      ...blast,
      radius: blastRadius(blast.age, config.blast),
      ...fromYou(blast),
    })),
  };
}
