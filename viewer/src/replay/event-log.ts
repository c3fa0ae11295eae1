import type { GameEvent } from "../../../src/core/contract.ts";
import { describeRejection } from "../../../src/core/orders.ts";
import { printable } from "../../../src/core/wording.ts";
import type { Conduct } from "../../../src/replay/format.ts";
import { fieldsOf } from "../describe-data.ts";
import type { Recording } from "./recording.ts";

const FAULTS = ["rejection", "forfeit"];

export interface Entry {
  turn: number;
  time: number;
  /** See `Recording.positionOf`. */
  position: number;
  event: GameEvent;
  /** For a fault or a change, which is not the game's to describe. */
  text?: string;
}

/** Everything that happened, in order: the game's events, and the players' faults among them. */
export class EventLog {
  readonly entries: Entry[] = [];
  readonly keyEntries: Entry[] = [];
  readonly countsByType = new Map<string, number>();
  private turnsRead = 0;
  private hasReadInterruption = false;

  constructor(
    private readonly recording: Recording,
    private readonly isKey: (event: GameEvent) => boolean,
  ) {
    this.catchUp();
  }

  catchUp(): void {
    const { turns, interruption } = this.recording.replay;
    for (; this.turnsRead < turns.length; this.turnsRead++) {
      const turn = this.turnsRead;
      const { change, events, rejected } = turns[turn];
      if (change) this.add(turn, { type: "change", substep: 0 }, describeChange(change));
      this.addForfeits(turn, turns[turn]);
      for (const rejection of rejected) {
        const event = { type: "rejection", substep: 0, player: rejection.player };
        this.add(turn, event, `rejected ${describeRejection(rejection)}`);
      }
      for (const event of events.toSorted((a, b) => a.substep - b.substep)) this.add(turn, event);
    }
    if (interruption && !this.hasReadInterruption) this.addForfeits(turns.length, interruption);
    this.hasReadInterruption = interruption !== undefined;
  }

  /** The nearest key event before or after a position, and not at it. */
  keyEntryFrom(position: number, direction: 1 | -1): Entry | undefined {
    const { keyEntries } = this;
    return direction > 0
      ? keyEntries[countUpTo(keyEntries, position)]
      : keyEntries[countUpTo(keyEntries, Math.ceil(position) - 1) - 1];
  }

  describe({ event, text }: Entry): string {
    const { type, substep, player, ...fields } = event;
    try {
      const described = text ?? this.recording.describer?.describeEvent(event);
      if (described) return printable(described);
    } catch {
      // An edited replay may hold events that the game never makes.
    }
    return printable([type, fieldsOf(fields)].filter(Boolean).join(" "));
  }

  private addForfeits(turn: number, { forfeits = [] }: Conduct): void {
    for (const { player, cause, detail } of forfeits) {
      this.add(turn, { type: "forfeit", substep: 0, player }, `forfeits (${cause}): ${detail}`);
    }
  }

  private add(turn: number, event: GameEvent, text?: string): void {
    const { substeps } = this.recording;
    const time = turn * substeps + Math.min(event.substep, substeps);
    const entry = {
      turn,
      time,
      position: this.recording.positionOf(turn, event.substep),
      event,
      text,
    };
    this.entries.push(entry);
    if (text !== undefined || this.isKey(event)) this.keyEntries.push(entry);
    this.countsByType.set(event.type, (this.countsByType.get(event.type) ?? 0) + 1);
  }
}

function describeChange(change: Record<string, unknown>): string {
  return `the world is changed: ${fieldsOf(change)}`;
}

export function isFault({ event }: Entry): boolean {
  return FAULTS.includes(event.type);
}

/** How many of these entries, which are in order, have happened by a position. */
export function countUpTo(entries: readonly Entry[], position: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle].position <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}
