import { place } from "../format.ts";
import type { Body, Scene } from "../scenes/scene.ts";
import { countUpTo, type Entry, type EventLog } from "./event-log.ts";
import type { Moment } from "./moment.ts";

/** Finds a body that has left the world, as it was just before the last event about it. */
export class Remains {
  private readonly entries: Entry[] = [];
  private entriesRead = 0;
  private found: { entry: Entry; body: Body | undefined } | undefined;

  constructor(
    readonly name: string,
    private readonly log: EventLog,
    private readonly momentAt: (time: number) => Moment,
  ) {}

  at(position: number, scene: Scene): Body | undefined {
    const { entries, log } = this;
    for (; this.entriesRead < log.entries.length; this.entriesRead++) {
      const entry = log.entries[this.entriesRead];
      if (bodiesIn(entry, scene).includes(this.name)) entries.push(entry);
    }
    const entry = entries[countUpTo(entries, position) - 1] as Entry | undefined;
    if (!entry) return undefined;
    if (this.found?.entry !== entry) this.found = { entry, body: this.before(entry, scene) };
    return this.found.body;
  }

  private before(entry: Entry, scene: Scene): Body | undefined {
    const body = scene.body(this.momentAt(Math.max(0, entry.time - 1)), this.name);
    if (!body) return undefined;
    const facts = { "Last seen at": place(body), Fate: this.log.describe(entry) };
    return { ...body, status: `gone since turn ${entry.turn}`, gauges: [], facts };
  }
}

/** Faults and changes concern no body. */
export function bodiesIn(entry: Entry, scene: Scene): string[] {
  return entry.text === undefined ? scene.bodiesIn(entry.event) : [];
}
