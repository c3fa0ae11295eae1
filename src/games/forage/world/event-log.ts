import { NONE } from "../ecs/column.ts";
import type { AnyEvent, ForageEvent } from "../events.ts";
import type { Forage, Population } from "./live.ts";

/** One turn's events, up to a limit that keeps a long or crowded turn in bounded memory. */
export class EventLog {
  /** The tick of the turn that is being played. */
  substep = 0;
  readonly events: ForageEvent[] = [];
  private overflow?: ForageEvent & { type: "overflow" };

  constructor(
    private readonly forage: Forage,
    /** False when nobody will read them. */
    readonly wanted: boolean,
    private readonly limit: number,
  ) {}

  /** Notes an event of the agent in this row, at its place. */
  note(type: string, { tribe }: Population, row: number, details?: object): void {
    if (!this.wanted) return;
    const { id, x, y } = this.forage.agents;
    const event: AnyEvent = { type, substep: this.substep, agent: id[row], x: x[row], y: y[row] };
    this.add(Object.assign(event, details) as ForageEvent, tribe);
  }

  add(event: ForageEvent, tribe: number): void {
    if (tribe !== NONE) event.player = tribe;
    if (this.events.length < this.limit) {
      this.events.push(event);
    } else if (this.overflow) {
      this.overflow.omitted++;
    } else {
      const { substep, agent, x, y } = event;
      this.overflow = { type: "overflow", substep, agent, x, y, omitted: 1 };
      this.events.push(this.overflow);
    }
  }
}
