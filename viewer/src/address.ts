// Keeps the page's address and the playback in step, and the selection in the tab's history.
import { linkTo, readLink } from "./replay/link.ts";
import type { Playback } from "./replay/playback.ts";
import type { Viewing } from "./viewing.ts";

/** Browsers limit how often a page may change its address. */
const SETTLE_MS = 250;

/** Pauses at the moment that the address names. Without one it plays, if motion is welcome. */
export function startWhereAsked(playback: Playback): void {
  if (!followLink(playback)) playback.setPlaying(!matchMedia("(prefers-reduced-motion)").matches);
}

/** While paused, the address names the moment in view. Gives the function that ends this. */
export function keepAddress(viewing: Viewing): () => void {
  const { playback, changes } = viewing;
  const { search } = location;
  let timer: number | undefined;
  function write(): void {
    timer = undefined;
    const hash = playback.playing ? "" : linkTo(playback);
    const selected = viewing.selected ?? null;
    const isKept = hash === location.hash && selected === keptSelection();
    // The address may have moved on to another replay, whose page is about to replace this one.
    if (!isKept && search === location.search)
      history.replaceState({ selected }, "", location.pathname + search + hash);
  }
  const follow = (): void => void followLink(playback);
  const stopListening = changes.listen(() => (timer ??= window.setTimeout(write, SETTLE_MS)));
  addEventListener("hashchange", follow);
  addEventListener("beforeunload", write);
  return () => {
    stopListening();
    clearTimeout(timer);
    removeEventListener("hashchange", follow);
    removeEventListener("beforeunload", write);
  };
}

/** Selects what was selected before the page was reloaded. */
export function restoreSelection(viewing: Viewing): void {
  const selected = keptSelection();
  if (selected !== undefined) viewing.selected = selected ?? undefined;
}

/** Null if nothing was selected. */
function keptSelection(): string | null | undefined {
  return (history.state as { selected?: string | null } | null)?.selected;
}

function followLink(playback: Playback): boolean {
  const link = readLink(location.hash);
  if (link) playback.showTurn(link.turn, link.substep);
  return link !== undefined;
}
