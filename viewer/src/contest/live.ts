import { showTimes } from "./times.ts";

const SLIDE = { duration: 600, easing: "ease-in-out" };

const parts = [...document.querySelectorAll<HTMLElement>("[data-live]")];
/** As the server wrote them, before any time was put in the reader's zone. */
const written = new Map(parts.map((part) => [part, part.innerHTML]));
let isPressing = false;
let asked = 0;

addEventListener("pointerdown", () => (isPressing = true));
for (const name of ["pointerup", "pointercancel", "pointermove"])
  addEventListener(name, (event) => (isPressing = (event as PointerEvent).buttons > 0));

/** Asks for this page again, and puts in those of its live parts that have changed. */
export async function refresh(): Promise<void> {
  const turn = ++asked;
  const text = await fetch(location.href)
    .then((response) => response.text())
    .catch(() => undefined);
  document.querySelector("#offline")?.toggleAttribute("hidden", text !== undefined);
  if (text === undefined || turn !== asked) return;
  const fresh = new DOMParser().parseFromString(text, "text/html");
  if ((layoutOf(fresh) ?? layoutOf(document)) !== layoutOf(document)) location.reload();
  for (const part of parts) {
    const markup = fresh.getElementById(part.id)?.innerHTML;
    if (markup === undefined || markup === written.get(part) || isInUse(part)) continue;
    written.set(part, markup);
    replace(part, markup);
  }
  showTimes();
}

/** A page that gains or loses whole parts, as a team's does at the deadline, names its layout. */
function layoutOf(page: Document): string | undefined {
  return page.querySelector<HTMLElement>("[data-layout]")?.dataset.layout;
}

/** A click or a selection would be lost with the elements under it. */
function isInUse(part: HTMLElement): boolean {
  const selection = getSelection();
  const isSelected = selection?.isCollapsed === false && part.contains(selection.anchorNode);
  return isPressing || isSelected || part === document.activeElement;
}

function replace(part: HTMLElement, markup: string): void {
  const rows = (): HTMLElement[] => [...part.querySelectorAll<HTMLElement>("[data-key]")];
  const tops = new Map(rows().map((row) => [row.dataset.key, row.getBoundingClientRect().top]));
  const restore = rememberPlace(part);
  part.innerHTML = markup;
  restore();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const row of rows()) {
    const { top } = row.getBoundingClientRect();
    const before = tops.get(row.dataset.key);
    if (before === undefined) row.animate({ opacity: [0.3, 1] }, SLIDE);
    else if (before !== top) row.animate({ translate: [`0 ${before - top}px`, "0 0"] }, SLIDE);
  }
}

/** Gives what puts a list's choice, or the keyboard's focus, back where it was. */
function rememberPlace(part: HTMLElement): () => void {
  if (part instanceof HTMLSelectElement) {
    const { value } = part;
    return () =>
      (part.selectedIndex = Math.max(
        0,
        [...part.options].findIndex((option) => option.value === value),
      ));
  }
  const stops = (): HTMLElement[] => [...part.querySelectorAll<HTMLElement>("a, button")];
  const focused = stops().findIndex((stop) => stop === document.activeElement);
  return () => stops()[focused]?.focus({ preventScroll: true });
}
