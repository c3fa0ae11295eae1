// Keeps the page's address and the playback in step.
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
export function keepAddress({ playback, changes }: Viewing): () => void {
  let timer: number | undefined;
  function write(): void {
    timer = undefined;
    const hash = playback.playing ? "" : linkTo(playback);
    if (hash !== location.hash)
      history.replaceState(null, "", location.pathname + location.search + hash);
  }
  const follow = (): void => void followLink(playback);
  const stopListening = changes.listen(() => (timer ??= window.setTimeout(write, SETTLE_MS)));
  addEventListener("hashchange", follow);
  return () => {
    stopListening();
    clearTimeout(timer);
    removeEventListener("hashchange", follow);
  };
}

function followLink(playback: Playback): boolean {
  const link = readLink(location.hash);
  if (link) playback.showTurn(link.turn, link.substep);
  return link !== undefined;
}
