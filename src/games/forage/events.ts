import { rounded } from "../../core/data.ts";

/** `x` and `y` are the agent's, unless it says otherwise below. `player` is the agent's tribe. */
export type ForageEvent = {
  substep: number;
  player?: number;
  agent: number;
  x: number;
  y: number;
} &
  /** `energy` is what the agent gained at once. A unit is `stored` in an inventory, or `swallowed` by a stomach. */
  (
    | { type: "harvest"; resource: number; energy: number; stored?: true; swallowed?: true }
    /** `agent` took the last unit, and the place is the resource's. */
    | { type: "depletion"; resource: number }
    | { type: "recovery" }
    /** Without a cause, it starved. */
    | { type: "death"; cause?: string }
    | { type: "birth"; child: number }
    /** `agent` struck, one of so many `hunters`, and the place is the prey's. */
    | { type: "kill"; prey: number; hunters: number }
    /** It ate from its inventory. */
    | { type: "meal"; food: string; energy: number }
    | { type: "cooking" | "spoilage"; food: string }
    /** The turn had more events than are kept. The agent is that of the last one kept. */
    | { type: "overflow"; omitted: number }
  );

/** An event of any part of the rules, with the fields that its part gave it. */
export type AnyEvent = Pick<ForageEvent, "substep" | "player" | "agent" | "x" | "y"> & {
  type: string;
} & Record<string, unknown>;

/** One line of prose. `agent` names the event's agent, with its tribe. */
export type Describe = (event: AnyEvent, agent: string) => string;

const DEATHS: Record<string, string | undefined> = { eaten: "is eaten", aged: "dies of age" };

/** The events that belong to no one processor. */
export const COMMON_EVENTS: Record<string, Describe> = {
  death({ cause, x, y }, agent) {
    const dies = typeof cause === "string" ? (DEATHS[cause] ?? `dies (${cause})`) : "starves";
    return `${agent} ${dies} at (${x}, ${y})`;
  },
  overflow: ({ omitted }) => `${String(omitted)} more events of this turn are left out`,
};

export function describeEvent(known: ReadonlyMap<string, Describe>, exact: ForageEvent): string {
  const event = rounded(exact);
  const agent = `agent ${event.agent}${event.player === undefined ? "" : ` of tribe ${event.player}`}`;
  // A replay can be looked at without the plug-ins that made it.
  return known.get(event.type)?.(event, agent) ?? `${agent}: ${event.type}`;
}
