import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { countUpTo, isFault, type EventLog, type Entry } from "../replay/event-log.ts";
import { useViewed, useViewing } from "../ui/context.ts";
import { Panel, revealStage } from "../ui/parts.tsx";
import { PlayerName } from "../ui/player-name.tsx";

/** Only a run of rows is on the page, for there may be a million. It grows as it is scrolled. */
const ROWS_AT_A_TIME = 24;
const NEAR_END_PIXELS = 120;

export function Events(): VNode {
  const { eventLog } = useViewing();
  const [filter, setFilter] = useState("all");
  const count = useViewed(() => eventLog.entries.length);
  const entries = useMemo(() => filtered(eventLog, filter), [eventLog, filter, count]);
  const filters = (
    <select
      aria-label="Which events"
      value={filter}
      onChange={({ currentTarget }) => setFilter(currentTarget.value)}
    >
      <option value="all">all ({count})</option>
      <option value="key">key events ({eventLog.keyEntries.length})</option>
      {[...eventLog.countsByType].map(([type, ofType]) => (
        <option key={type} value={`type ${type}`}>
          {type} ({ofType})
        </option>
      ))}
    </select>
  );
  return (
    <Panel title="Events" name="events" aside={filters}>
      {entries.length === 0 ? (
        <p class="hint">There are none.</p>
      ) : (
        <EventList key={filter} entries={entries} />
      )}
    </Panel>
  );
}

function filtered({ entries, keyEntries }: EventLog, filter: string): readonly Entry[] {
  if (filter === "all") return entries;
  return filter === "key"
    ? keyEntries
    : entries.filter(({ event }) => filter === `type ${event.type}`);
}

function EventList({ entries }: { entries: readonly Entry[] }): VNode {
  const list = useRef<HTMLDivElement>(null);
  const past = useViewed(({ playback }) => countUpTo(entries, playback.position));
  const [start, end, grow] = useRun(past, list);
  const rowAt = (index: number): HTMLElement | undefined =>
    list.current?.children[index - start] as HTMLElement | undefined;
  useLayoutEffect(() => bringIntoView(rowAt(Math.max(0, past - 1))), [past]);
  return (
    <div class="event-list" ref={list} onScroll={grow}>
      {entries.slice(start, end).map((entry, row) => (
        <EventRow key={start + row} entry={entry} isPast={start + row < past} />
      ))}
    </div>
  );
}

/** The rows to put on the page, and what adds more of them at the end that has been scrolled to. */
function useRun(
  present: number,
  list: RefObject<HTMLElement | null>,
): [start: number, end: number, grow: () => void] {
  const [, redraw] = useState({});
  const run = useRef({ start: 0, end: 0, present: -1 }).current;
  const fromBottom = useRef<number>(undefined);
  if (run.present !== present && (present >= run.end - 1 || present <= run.start + 1)) {
    run.start = Math.max(0, present - ROWS_AT_A_TIME);
    run.end = present + ROWS_AT_A_TIME;
  }
  run.present = present;
  useLayoutEffect(() => {
    if (list.current && fromBottom.current !== undefined)
      list.current.scrollTop = list.current.scrollHeight - fromBottom.current;
    fromBottom.current = undefined;
  });

  function grow(): void {
    const {
      scrollTop = 0,
      scrollHeight = 0,
      clientHeight = 0,
      childElementCount = 0,
    } = list.current ?? {};
    if (scrollTop < NEAR_END_PIXELS && run.start > 0) {
      run.start = Math.max(0, run.start - ROWS_AT_A_TIME);
      fromBottom.current = scrollHeight - scrollTop;
    } else if (scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS) {
      run.end = run.start + childElementCount + ROWS_AT_A_TIME;
    } else return;
    redraw({});
  }
  return [run.start, run.end, grow];
}

/** Leaves a row that is in view where it is, so that a click does not move it. */
function bringIntoView(row: HTMLElement | undefined): void {
  const list = row?.parentElement;
  if (!row || !list) return;
  const below = row.offsetTop - list.scrollTop;
  if (below < -row.offsetHeight / 2 || below + row.offsetHeight / 2 > list.clientHeight) {
    list.scrollTop += below - (list.clientHeight - row.offsetHeight) / 2;
  }
}

function EventRow({ entry, isPast }: { entry: Entry; isPast: boolean }): VNode {
  const viewing = useViewing();
  const { turn, event } = entry;
  const text = useMemo(() => viewing.eventLog.describe(entry), [entry]);
  const isSimulation = viewing.recording.header.players.length === 0;
  const account = isSimulation ? viewing.scene.groupIn?.(event) : event.player;
  function show(): void {
    viewing.showEntry(entry);
    revealStage();
  }
  return (
    <button class={`event ${isPast ? "past" : "coming"}`} onClick={show}>
      <span class="when">
        turn {turn}, sub-step {event.substep}
      </span>
      {account !== undefined && <PlayerName player={account} />}
      <span class={isFault(entry) ? "what fault" : "what"}>{text}</span>
    </button>
  );
}
