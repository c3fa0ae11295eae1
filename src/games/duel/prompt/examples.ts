// The briefing's examples are played by the rules, so that they hold under any config.
import type { Rehearse } from "../../../core/contract.ts";
import { rounded } from "../../../core/data.ts";
import { toDegrees } from "../../../core/determinism/math.ts";
import { plural } from "../../../core/wording.ts";
import type { DuelConfig } from "../config.ts";
import type { DuelEvent } from "../events.ts";
import type { DuelOrders } from "../orders.ts";
import type { DuelShip, DuelState } from "../state.ts";

export type RehearseDuel = Rehearse<DuelState, DuelOrders, DuelEvent>;

export function workedExamples(config: DuelConfig, rehearse: RehearseDuel): string[] {
  const { ship, phaser, arena } = config;
  const energy = ship.energy / 2;
  const start = {
    x: 0,
    y: 0,
    heading: 0,
    shields: ship.shields,
    energy,
    phaser: "wide",
    phaserCooldown: 0,
  } as const;
  const wreck = { ...start, shields: 0 };
  const gap = rounded(Math.min(arena.radius, (phaser.wide.range * 2) / 3));

  const play = (enemy: DuelShip, orders: DuelOrders): ReturnType<RehearseDuel> =>
    rehearse({ turn: 0, ships: [start, enemy], torpedoes: [], blasts: [] }, [orders, {}]);

  const [rested] = play(wreck, {}).state.ships;
  const [turned] = play(wreck, { move: "forward", rotate: "hard_left" }).state.ships;
  const ambush = play({ ...start, x: gap }, {});
  const shots = ambush.events.filter(({ type, player }) => type === "shot" && player === 0).length;
  return [
    `With ${energy} energy and no orders, a ship ends the turn with ${rounded(rested.energy)}.`,
    `With ${energy} energy, from (0, 0) on heading 0, {"move":"forward","rotate":"hard_left"} ends at ` +
      `(${rounded(turned.x)}, ${rounded(turned.y)}) on heading ${rounded(toDegrees(turned.heading))}° with ${rounded(turned.energy)} energy.`,
    `A still enemy ${gap} ahead of a ready wide phaser is shot ${plural(shots, "time")} in a turn, and is left ` +
      `with ${rounded(ambush.state.ships[1].shields)} of its ${ship.shields} shields.`,
  ];
}
