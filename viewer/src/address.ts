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
    const hash = playback.playing ? "" : linkTo(playback);
    const state = { selected: viewing.selected ?? null };
    // The address may have moved on to another replay, whose page is about to replace this one.
    if (
      search !== location.search ||
      (hash === location.hash && state.selected === keptSelection())
    )
      return;
    history.replaceState(state, "", location.pathname + search + hash);
  }
  let { selected } = viewing;
  const stopListening = changes.listen(() => {
    // A new selection is kept at once, as a reload may come straight after it.
    if (selected !== viewing.selected) write();
    selected = viewing.selected;
    timer ??= window.setTimeout(() => {
      timer = undefined;
      write();
    }, SETTLE_MS);
  });
  // By the time of the event, `write` may have put the old moment back into the address.
  const follow = ({ newURL }: HashChangeEvent): void =>
    void followLink(playback, new URL(newURL).hash);
  addEventListener("hashchange", follow);
  return () => {
    stopListening();
    clearTimeout(timer);
    removeEventListener("hashchange", follow);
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

function followLink(playback: Playback, hash = location.hash): boolean {
  const link = readLink(hash);
  if (link) playback.showTurn(link.turn, link.substep);
  return link !== undefined;
}
