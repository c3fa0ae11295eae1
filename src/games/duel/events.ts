import { rounded } from "../../core/data.ts";
import { plural } from "../../core/wording.ts";
import type { Phaser } from "./state.ts";

/** `player` is the one who acts or owns the torpedo; for any other harm, who suffers. */
export type DuelEvent = { substep: number; player: number } & (
  | { type: "launch"; torpedo: number }
  | { type: "switch"; phaser: Phaser }
  /** One per ship and turn, at the first of its stalled sub-steps. */
  | { type: "stall"; substeps: number }
  | { type: "shot"; phaser: Phaser; range: number; damage: number }
  | { type: "hit"; torpedo: number; x: number; y: number; damage: number }
  | { type: "fizzle"; torpedo: number; x: number; y: number }
  | { type: "detonation"; torpedo: number; x: number; y: number; damage: number }
  /** One per ship and turn, at its first sub-step inside a blast, with the turn's total. */
  | { type: "scorch"; damage: number }
  /** The same for a ship outside the storm's eye. */
  | { type: "storm"; damage: number }
  /** One for each of the two ships. */
  | { type: "ram"; damage: number }
  | { type: "death"; x: number; y: number }
);

export function describeEvent(exact: DuelEvent): string {
  const event = rounded(exact);
  const ship = `ship ${event.player}`;
  switch (event.type) {
    case "launch":
      return `${ship} launches torpedo ${event.torpedo}`;
    case "switch":
      return `${ship} switches to the ${event.phaser} phaser`;
    case "stall":
      return `${ship} lacks energy and stalls for ${plural(event.substeps, "sub-step")}`;
    case "shot":
      return `${ship} fires its ${event.phaser} phaser at range ${event.range} for ${event.damage} damage`;
    case "hit":
      return `torpedo ${event.torpedo} hits ship ${1 - event.player} for ${event.damage} damage`;
    case "fizzle":
      return `torpedo ${event.torpedo} of ${ship} runs out of energy`;
    case "detonation":
      return `torpedo ${event.torpedo} of ${ship} becomes a blast of ${event.damage} damage at (${event.x}, ${event.y})`;
    case "scorch":
      return `${ship} takes ${event.damage} damage from blasts`;
    case "storm":
      return `${ship} takes ${event.damage} damage from the storm`;
    case "ram":
      return `${ship} takes ${event.damage} damage in a ramming`;
    case "death":
      return `${ship} is destroyed`;
  }
}
