import { NONE } from "../ecs/column.ts";
import type { AnyEvent, ForageEvent } from "../events.ts";
import type { Forage, Population } from "./live.ts";

type AtFood = "harvest" | "depletion";

/** What an entry is. An `OBJECT` stands for the next event that is not packed. */
const [HARVEST, DEPLETION, OBJECT] = [0, 1, 2];
/** How many numbers an entry of each kind takes. */
const LENGTHS = [8, 5, 1];
const FIRST_PAGE_LENGTH = 256;
const FULL_PAGE_LENGTH = 16_384;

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
    this.nextEntry(OBJECT);
  }

  /** Notes an event of the agent in this row and its target. */
  noteAtFood(type: AtFood, tribe: number, row: number, energy: number): void {
    if (!this.wanted || this.isPastLimit()) return;
    const at = this.nextEntry(type === "harvest" ? HARVEST : DEPLETION);
    const { page } = this;
    const { id, target, x, y } = this.forage.agents;
    page[at + 1] = this.substep;
    page[at + 2] = tribe;
    page[at + 3] = id[row];
    page[at + 4] = target[row];
    if (type === "depletion") return;
    page[at + 5] = energy;
    page[at + 6] = x[row];
    page[at + 7] = y[row];
  }

  events(): ForageEvent[] {
    const events: ForageEvent[] = [];
    let objects = 0;
    for (const page of [...this.fullPages, this.page.subarray(0, this.used)]) {
      for (let at = 0; at < page.length; at += LENGTHS[page[at]])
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

  /** Begins an entry, and gives its place on the page. */
  private nextEntry(kind: number): number {
    if (this.used + LENGTHS[kind] > this.page.length) this.turnPage();
    const at = this.used;
    this.page[at] = kind;
    this.used += LENGTHS[kind];
    return at;
  }

  private turnPage(): void {
    const { page, used } = this;
    this.fullPages.push(page.subarray(0, used));
    this.page = new Float64Array(Math.min(2 * page.length || FIRST_PAGE_LENGTH, FULL_PAGE_LENGTH));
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
