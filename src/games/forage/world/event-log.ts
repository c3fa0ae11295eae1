import { NONE } from "../ecs/table.ts";
import type { ForageEvent } from "../events.ts";
import type { Forage } from "./live.ts";

const TYPES = ["harvest", "depletion", "recovery", "death"] as const;
export const HARVEST = 0;
export const DEPLETION = 1;
export const RECOVERY = 2;
export const DEATH = 3;

const FIELDS = 8;
const FIRST_PAGE_EVENTS = 32;
const FULL_PAGE_EVENTS = 2048;

/** One turn's events, noted as bare numbers. They become objects only if someone reads them. */
export class EventLog {
  /** The tick of the turn that is being played. */
  substep = 0;
  private readonly fullPages: Float64Array[] = [];
  private page = new Float64Array(0);
  private used = 0;

  constructor(
    private readonly forage: Forage,
    private readonly wanted: boolean,
  ) {}

  /** `agent` and `resource` are rows. */
  note(type: number, tribe: number, agent: number, resource = NONE, energy = 0): void {
    if (!this.wanted) return;
    if (this.used === this.page.length) this.turnPage();
    const { page, used } = this;
    page[used] = type;
    page[used + 1] = this.substep;
    page[used + 2] = tribe;
    page[used + 3] = agent;
    page[used + 4] = resource;
    page[used + 5] = energy;
    page[used + 6] = this.forage.agents.x[agent];
    page[used + 7] = this.forage.agents.y[agent];
    this.used += FIELDS;
  }

  events(): ForageEvent[] {
    const events: ForageEvent[] = [];
    for (const page of [...this.fullPages, this.page.subarray(0, this.used)]) {
      for (let at = 0; at < page.length; at += FIELDS) {
        const event = this.read(page, at);
        const tribe = page[at + 2];
        if (tribe !== NONE) event.player = tribe;
        events.push(event);
      }
    }
    return events;
  }

  private turnPage(): void {
    const events = this.used === 0 ? FIRST_PAGE_EVENTS : (2 * this.used) / FIELDS;
    this.fullPages.push(this.page);
    this.page = new Float64Array(Math.min(events, FULL_PAGE_EVENTS) * FIELDS);
    this.used = 0;
  }

  /** Ids and the places of resources never change, so this may run many turns later. */
  private read(page: Float64Array, at: number): ForageEvent {
    const { agents, resources } = this.forage;
    const type = TYPES[page[at]];
    const substep = page[at + 1];
    const agent = agents.id[page[at + 3]];
    const x = page[at + 6];
    const y = page[at + 7];
    if (type === "recovery" || type === "death") return { type, substep, agent, x, y };
    const row = page[at + 4];
    const resource = resources.id[row];
    if (type === "harvest") return { type, substep, agent, resource, x, y, energy: page[at + 5] };
    return { type, substep, agent, resource, x: resources.x[row], y: resources.y[row] };
  }
}
