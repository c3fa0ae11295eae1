import { NONE } from "../ecs/column.ts";
import type { AnyEvent, ForageEvent } from "../events.ts";
import type { Forage, Population } from "./live.ts";

type AtFood = "harvest" | "depletion";

const FIELDS = 8;
/** The first field of a packed event. An `OBJECT` stands for the next event that is not packed. */
const [HARVEST, DEPLETION, OBJECT] = [0, 1, 2];
const FIRST_PAGE_EVENTS = 32;
const FULL_PAGE_EVENTS = 2048;

/**
 * One turn's events, up to a limit that keeps a long or crowded turn in bounded memory. Nearly all
 * are of eating. Those are packed as bare numbers, and become objects only if someone reads them.
 */
export class EventLog {
  /** The tick of the turn that is being played. */
  substep = 0;
  private readonly objects: ForageEvent[] = [];
  private readonly fullPages: Float64Array[] = [];
  private page = new Float64Array(0);
  private used = 0;
  private count = 0;

  constructor(
    private readonly forage: Forage,
    /** False when nobody will read them. */
    private readonly wanted: boolean,
    private readonly limit: number,
  ) {}

  /** Notes an event of the agent in this row, at its place. */
  note(type: string, { tribe }: Population, row: number, details?: object): void {
    if (!this.wanted || this.isPastLimit()) return;
    const { id, x, y } = this.forage.agents;
    const event: AnyEvent = { type, substep: this.substep, agent: id[row], x: x[row], y: y[row] };
    if (details) Object.assign(event, details);
    if (tribe !== NONE) event.player = tribe;
    this.objects.push(event as ForageEvent);
    const at = this.nextEntry();
    this.page[at] = OBJECT;
  }

  /** Notes an event of the agent in this row and its target. */
  noteAtFood(type: AtFood, tribe: number, row: number, energy: number): void {
    if (!this.wanted || this.isPastLimit()) return;
    const at = this.nextEntry();
    const { page } = this;
    const { id, target, x, y } = this.forage.agents;
    page[at] = type === "harvest" ? HARVEST : DEPLETION;
    page[at + 1] = this.substep;
    page[at + 2] = tribe;
    page[at + 3] = id[row];
    page[at + 4] = target[row];
    page[at + 5] = energy;
    page[at + 6] = x[row];
    page[at + 7] = y[row];
  }

  events(): ForageEvent[] {
    const events: ForageEvent[] = [];
    let objects = 0;
    for (const page of [...this.fullPages, this.page.subarray(0, this.used)]) {
      for (let at = 0; at < page.length; at += FIELDS)
        events.push(page[at] === OBJECT ? this.objects[objects++] : this.unpack(page, at));
    }
    if (this.count <= this.limit) return events;
    const { substep, agent, x, y } = events[events.length - 1];
    events.push({ type: "overflow", substep, agent, x, y, omitted: this.count - this.limit });
    return events;
  }

  private isPastLimit(): boolean {
    return ++this.count > this.limit;
  }

  private nextEntry(): number {
    if (this.used === this.page.length) this.turnPage();
    return (this.used += FIELDS) - FIELDS;
  }

  private turnPage(): void {
    const events = this.used === 0 ? FIRST_PAGE_EVENTS : (2 * this.used) / FIELDS;
    this.fullPages.push(this.page);
    this.page = new Float64Array(Math.min(events, FULL_PAGE_EVENTS) * FIELDS);
    this.used = 0;
  }

  /** The rows and places of resources never change, so this may run many turns later. */
  private unpack(page: Float64Array, at: number): ForageEvent {
    const { id, x, y } = this.forage.resources;
    const substep = page[at + 1];
    const agent = page[at + 3];
    const food = page[at + 4];
    const resource = id[food];
    const event: ForageEvent =
      page[at] === HARVEST
        ? {
            type: "harvest",
            substep,
            agent,
            resource,
            x: page[at + 6],
            y: page[at + 7],
            energy: page[at + 5],
          }
        : { type: "depletion", substep, agent, resource, x: x[food], y: y[food] };
    if (page[at + 2] !== NONE) event.player = page[at + 2];
    return event;
  }
}
