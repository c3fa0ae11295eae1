import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { countUpTo, isFault, type EventLog, type Entry } from "../replay/event-log.ts";
import { useViewed, useViewing } from "../ui/context.ts";
import { Panel, PlayerMark } from "../ui/parts.tsx";

const ROW_PIXELS = 38;
/** Only the rows near the part in view are on the page, for there may be a million. */
const ROWS_ON_PAGE = 32;
const SPARE_ROWS = 4;
/** Browsers cut off an element that is much taller than this many rows. */
const MOST_ROWS = 400_000;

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
      {entries.length === 0 ? <p class="hint">There are none.</p> : <EventList entries={entries} />}
    </Panel>
  );
}

function filtered({ entries, keyEntries }: EventLog, filter: string): readonly Entry[] {
  if (filter === "all") return entries.slice();
  return filter === "key"
    ? keyEntries.slice()
    : entries.filter(({ event }) => filter === `type ${event.type}`);
}

function EventList({ entries }: { entries: readonly Entry[] }): VNode {
  const list = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const past = useViewed(({ playback }) => countUpTo(entries, playback.time));
  const rows = Math.min(entries.length, MOST_ROWS);
  const skipped = Math.max(0, Math.min(past - MOST_ROWS / 2, entries.length - rows));
  useLayoutEffect(() => {
    if (list.current) setTopRow(bringIntoView(list.current, past - skipped));
  }, [past, skipped, entries]);

  const first = Math.max(0, Math.min(topRow, rows) - SPARE_ROWS);
  const start = skipped + first;
  return (
    <div
      class="event-list"
      ref={list}
      onScroll={({ currentTarget }) => setTopRow(topRowOf(currentTarget))}
    >
      <div
        style={{
          height: `${rows * ROW_PIXELS}px`,
          paddingTop: `${first * ROW_PIXELS}px`,
          "--row": `${ROW_PIXELS}px`,
        }}
      >
        {entries.slice(start, start + ROWS_ON_PAGE).map((entry, row) => (
          <EventRow key={start + row} entry={entry} isPast={start + row < past} />
        ))}
      </div>
    </div>
  );
}

function topRowOf({ scrollTop }: HTMLElement): number {
  return Math.floor(scrollTop / ROW_PIXELS);
}

/** Leaves a row that is in view where it is, so that a click does not move it. */
function bringIntoView(list: HTMLElement, row: number): number {
  const below = row * ROW_PIXELS - list.scrollTop;
  if (below < ROW_PIXELS || below > list.clientHeight)
    list.scrollTop += below - list.clientHeight / 2;
  return topRowOf(list);
}

function EventRow({ entry, isPast }: { entry: Entry; isPast: boolean }): VNode {
  const { eventLog, playback } = useViewing();
  const { turn, event } = entry;
  const text = eventLog.describe(entry);
  return (
    <button
      class={`event ${isPast ? "past" : "coming"}`}
      title={`Turn ${turn}, sub-step ${event.substep}: ${text}`}
      onClick={() => playback.showTurn(turn, event.substep)}
    >
      <span class="when">{turn}</span>
      {event.player === undefined ? <i /> : <PlayerMark player={event.player} />}
      <span class={isFault(entry) ? "what fault" : "what"}>{text}</span>
    </button>
  );
}
