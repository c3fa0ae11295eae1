import { rounded } from "../../core/data.ts";

/** `x` and `y` are the agent's, or for a depletion the resource's. `player` is the agent's tribe. */
export type ForageEvent = { substep: number; player?: number; x: number; y: number } &
  /** `energy` is what the agent really gained. */
  (
    | { type: "harvest"; agent: number; resource: number; energy: number }
    /** `agent` took the last unit. */
    | { type: "depletion"; agent: number; resource: number }
    | { type: "recovery"; agent: number }
    | { type: "death"; agent: number }
  );

export function describeEvent(exact: ForageEvent): string {
  const event = rounded(exact);
  const place = `(${event.x}, ${event.y})`;
  if (event.type === "depletion") return `resource ${event.resource} at ${place} is eaten bare`;
  const agent = `agent ${event.agent}${event.player === undefined ? "" : ` of tribe ${event.player}`}`;
  switch (event.type) {
    case "harvest":
      return `${agent} eats from resource ${event.resource} and gains ${event.energy} energy`;
    case "recovery":
      return `${agent} recovers and leaves survival mode`;
    case "death":
      return `${agent} starves at ${place}`;
  }
}
