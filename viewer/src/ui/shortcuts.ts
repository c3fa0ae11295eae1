import type { Viewing } from "../viewing.ts";

const PAN_PIXELS = 60;
export const ZOOM_STEP = 1.4;

export interface Shortcut {
  /** As they are shown, which is as `keyOf` names them. */
  keys: readonly string[];
  does: string;
  /** `index` tells which of the keys it was. */
  act(viewing: Viewing, index: number): void;
}

const KEY_NAMES: Partial<Record<string, string>> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  "=": "+",
};

const PANS = [
  { x: 0, y: PAN_PIXELS },
  { x: PAN_PIXELS, y: 0 },
  { x: 0, y: -PAN_PIXELS },
  { x: -PAN_PIXELS, y: 0 },
];

const backOrOn = (index: number): 1 | -1 => (index === 0 ? -1 : 1);

export const SHORTCUTS: readonly Shortcut[] = [
  {
    keys: ["Space"],
    does: "Play or pause",
    act: ({ playback }) => playback.setPlaying(!playback.playing),
  },
  {
    keys: ["←", "→"],
    does: "A turn back or on",
    act: ({ playback }, key) => playback.stepTurn(backOrOn(key)),
  },
  {
    keys: [",", "."],
    does: "A sub-step back or on",
    act: ({ playback }, key) => playback.stepSubstep(backOrOn(key)),
  },
  {
    keys: ["J", "K"],
    does: "The key event before or after",
    act: (viewing, key) => viewing.showKeyEvent(backOrOn(key)),
  },
  {
    keys: ["Home", "End"],
    does: "The start or the end",
    act: ({ playback }, key) => playback.showTurn(key === 0 ? 0 : Infinity),
  },
  {
    keys: ["[", "]"],
    does: "Slower or faster",
    act: ({ playback }, key) => playback.shiftSpeed(backOrOn(key)),
  },
  {
    keys: ["-", "+"],
    does: "Zoom out or in",
    act: (viewing, key) => viewing.zoom(ZOOM_STEP ** backOrOn(key)),
  },
  { keys: ["W", "A", "S", "D"], does: "Pan", act: (viewing, key) => viewing.pan(PANS[key]) },
  { keys: ["0"], does: "Keep the action in view", act: (viewing) => viewing.showAction() },
  {
    keys: ["B", "N"],
    does: "Select the body before or the next",
    act: (viewing, key) => viewing.selectNext(backOrOn(key)),
  },
  { keys: ["F"], does: "Follow the selected body", act: (viewing) => viewing.toggleFollowing() },
  {
    keys: ["Esc"],
    does: "Select nothing",
    act: (viewing) => viewing.change({ selected: undefined }),
  },
  {
    keys: ["O"],
    does: "Show or hide the bots' drawings",
    act: (viewing) => viewing.toggleDrawings(),
  },
  { keys: ["G"], does: "Play on until a goal is reached", act: ({ seat }) => seat?.playOn() },
  { keys: ["Enter"], does: "Send your orders", act: ({ seat }) => seat?.pressSend() },
];

/** Gives the function that stops the listening. */
export function listenForShortcuts(viewing: Viewing): () => void {
  let cameByTab = false;
  function press(event: KeyboardEvent): void {
    const key = keyOf(event);
    if (key === "Tab") cameByTab = true;
    // Held down, it would send turns that nobody has seen.
    if (key === "Enter" && event.repeat && !(event.target as Element).matches("textarea")) {
      event.preventDefault();
      return;
    }
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
    if (
      !shortcut ||
      isForTheBrowser(event) ||
      isForTheControl(key, event.target as Element, cameByTab)
    )
      return;
    event.preventDefault();
    shortcut.act(viewing, shortcut.keys.indexOf(key));
  }
  const closing = new AbortController();
  addEventListener("keydown", press, { signal: closing.signal });
  addEventListener("click", letGoOfButton, { signal: closing.signal });
  addEventListener("pointerdown", () => (cameByTab = false), { signal: closing.signal });
  return () => closing.abort();
}

/** Only a button that was reached by keyboard keeps Space and Enter for itself. */
function letGoOfButton({ detail: clicks, target }: MouseEvent): void {
  if (clicks > 0) (target as Element).closest<HTMLElement>("button, summary")?.blur();
}

function keyOf({ key }: KeyboardEvent): string {
  return KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** Some keyboards need AltGr for a bracket, and Windows reports that as Ctrl and Alt. */
function isForTheBrowser(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}

/** A drop-down always has ↑ and ↓, and keeps the keys that open it only if it was tabbed to. */
function isForTheControl(key: string, focused: Element, cameByTab: boolean): boolean {
  if (focused.matches("textarea, [type=number]") || document.querySelector(":popover-open"))
    return true;
  const presses = key === "Space" || key === "Enter";
  if (focused.matches("select")) return presses && cameByTab;
  if (focused.matches("button, summary, a, [type=file]")) return presses;
  if (!focused.matches(".panel input")) return false;
  return ["←", "→", "Home", "End"].includes(key) || (key === "Space" && cameByTab);
}
