import type { Point } from "../../../src/core/shapes.ts";
import { between } from "../geometry.ts";

const CLICK_SLACK_PIXELS = 5;
const WHEEL_PIXELS_PER_DOUBLING = 400;
const PIXELS_PER_WHEEL_LINE = 30;

export interface Gestures {
  click(at: Point): void;
  /** The secondary button. True keeps the browser's own menu shut. */
  command(at: Point): boolean;
  pan(by: Point): void;
  zoom(factor: number, pivot: Point): void;
}

/** Turns a mouse, a wheel and fingers into clicks, pans and zooms, in the element's own pixels. */
export function listenForGestures(element: HTMLElement, on: Gestures, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let isDragging = false;

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    isDragging = pointers.size > 1;
  }

  function move(event: PointerEvent): void {
    const [from, to] = [pointers.get(event.pointerId), placeOf(event)];
    if (!from || (!isDragging && gap(from, to) < CLICK_SLACK_PIXELS)) return;
    isDragging = true;
    const other = [...pointers.values()].find((pointer) => pointer !== from);
    pointers.set(event.pointerId, to);
    on.pan({ x: (to.x - from.x) / pointers.size, y: (to.y - from.y) / pointers.size });
    if (other) on.zoom(gap(to, other) / Math.max(1, gap(from, other)), between(to, other, 0.5));
  }

  function release(event: PointerEvent): void {
    const wasDown = pointers.delete(event.pointerId);
    if (wasDown && !isDragging && event.type === "pointerup") on.click(placeOf(event));
  }

  function openMenu(event: PointerEvent): void {
    // A finger that rests on the stage asks for a menu too, and may only be about to drag.
    if (event.pointerType !== "touch" && on.command(placeOf(event))) event.preventDefault();
  }

  function roll(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_WHEEL_LINE);
    on.zoom(2 ** (-pixels / WHEEL_PIXELS_PER_DOUBLING), placeOf(event));
  }

  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", release, { signal });
  element.addEventListener("pointercancel", release, { signal });
  element.addEventListener("contextmenu", openMenu, { signal });
  element.addEventListener("wheel", roll, { signal, passive: false });
}

function placeOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX, y: offsetY };
}

function gap(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}
