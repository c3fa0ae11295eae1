import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { css, DANGER, ENERGY, playerColor } from "../palette.ts";
import { isFault, type Entry } from "../replay/event-log.ts";
import { useViewed, useViewing } from "./context.ts";

/** Events closer together than this share of the match get one mark. */
const SLOTS = 400;
const LANES = 2;

export function Timeline(): VNode {
  const { playback, eventLog } = useViewing();
  const duration = useViewed(({ recording }) => recording.duration);
  const time = useViewed(() => Math.floor(playback.time));
  const count = useViewed(() => eventLog.keyEntries.length);
  const marks = useMemo(() => marksOf(eventLog.keyEntries, duration), [eventLog, count, duration]);
  return (
    <div class="timeline">
      {marks}
      <span class="track">
        <span style={{ transform: `scaleX(${time / duration || 0})` }} />
      </span>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`turn ${playback.turn}`}
        max={duration}
        value={time}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** The first player's marks stand above the track and the second's below. Faults and changes cross it. */
function marksOf(entries: readonly Entry[], duration: number): VNode {
  const bySlot = new Map<string, VNode>();
  for (const entry of entries) {
    const { player } = entry.event;
    const x = Math.round((SLOTS * entry.time) / duration) || 0;
    const lane = (player ?? 0) % LANES;
    const isChange = entry.event.type === "change";
    const [y1, y2] = isFault(entry) || isChange ? [0, 10] : [lane * 6.5, lane * 6.5 + 3.5];
    const key = `${x} ${y1} ${y2}`;
    const stroke = css(isFault(entry) ? DANGER : isChange ? ENERGY : playerColor(player));
    if (!bySlot.has(key)) bySlot.set(key, <line key={key} x1={x} x2={x} {...{ y1, y2, stroke }} />);
  }
  return (
    <svg viewBox={`0 0 ${SLOTS} 10`} preserveAspectRatio="none" aria-hidden="true">
      {[...bySlot.values()]}
    </svg>
  );
}
