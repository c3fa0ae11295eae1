import type { ForageEvent } from "../../../../src/games/forage/events.ts";
import type { TurnLine } from "../../../../src/replay/format.ts";

/** Times are in ticks from the start. */
interface Birth {
  parent: number;
  child: number;
  time: number;
}

/** What the turns so far tell of births, deaths and changes. It reads each turn once. */
export class History {
  private readonly births = new Map<number, Birth>();
  private readonly broods = new Map<number, Birth[]>();
  private readonly deaths = new Map<number, string>();
  private readonly changes: { time: number; set: Record<string, unknown> }[] = [];
  private turnsRead = 0;

  constructor(
    private readonly turns: () => readonly TurnLine[],
    private readonly ticksPerTurn: number,
  ) {}

  /** The parent, the grandparent and so on, as far back as the founders. */
  ancestorsOf(id: number, most: number): number[] {
    this.catchUp();
    const line: number[] = [];
    for (
      let birth = this.births.get(id);
      birth && line.length < most;
      birth = this.births.get(birth.parent)
    )
      line.push(birth.parent);
    return line;
  }

  childrenOf(id: number, byTime: number): number[] {
    this.catchUp();
    return (this.broods.get(id) ?? []).flatMap(({ child, time }) =>
      time <= byTime ? [child] : [],
    );
  }

  causeOfDeath(id: number): string | undefined {
    this.catchUp();
    return this.deaths.get(id);
  }

  /** What a person has changed in the running world before a time, in order. */
  changesBy(byTime: number): { time: number; set: Record<string, unknown> }[] {
    this.catchUp();
    return this.changes.filter(({ time }) => time < byTime);
  }

  private catchUp(): void {
    for (const turns = this.turns(); this.turnsRead < turns.length; this.turnsRead++) {
      const { change, events } = turns[this.turnsRead];
      const start = this.turnsRead * this.ticksPerTurn;
      if (change) this.changes.push({ time: start, set: change });
      for (const event of events as ForageEvent[]) this.note(event, start + event.substep);
    }
  }

  private note(event: ForageEvent, time: number): void {
    if (event.type === "death") this.deaths.set(event.agent, event.cause ?? "starved");
    // In an edited replay an agent could be its own ancestor, were ids not held to ascend.
    if (event.type !== "birth" || !(event.child > event.agent)) return;
    const birth = { parent: event.agent, child: event.child, time };
    const brood = this.broods.get(birth.parent) ?? [];
    brood.push(birth);
    this.broods.set(birth.parent, brood);
    this.births.set(birth.child, birth);
  }
}
