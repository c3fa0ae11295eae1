import { messageOf } from "../../../src/core/errors.ts";
import type { Viewing } from "../viewing.ts";
import { listenForGestures } from "./gestures.ts";
import { Stage } from "./stage.ts";

/** After a hidden tab or a stall, the match goes on from where it was seen last. */
const LONGEST_STEP_SECONDS = 0.25;

const NO_WEBGL =
  "WebGL is off in this browser, so the picture is drawn more slowly. Turn on hardware acceleration to mend that.";

/** Runs a match on a canvas until the signal comes. A picture is drawn only after a change. */
export async function runRenderLoop(
  canvas: HTMLCanvasElement,
  viewing: Viewing,
  signal: AbortSignal,
): Promise<void> {
  const stage = await openStage(canvas, viewing);
  let isStale = true;
  let lastMs = performance.now();
  const stopListening = viewing.changes.listen(() => (isStale = true));
  const sizes = new ResizeObserver(() => viewing.resize(canvas.clientWidth, canvas.clientHeight));
  sizes.observe(canvas);
  viewing.resize(canvas.clientWidth, canvas.clientHeight);
  canvas.addEventListener("webglcontextrestored", viewing.changes.announce, { signal });
  listenForGestures(canvas, viewing, signal);

  function tick(nowMs: number): void {
    if (signal.aborted) {
      stopListening();
      sizes.disconnect();
      stage?.close();
      return;
    }
    requestAnimationFrame(tick);
    viewing.advance(Math.min(Math.max(0, nowMs - lastMs) / 1000, LONGEST_STEP_SECONDS));
    lastMs = nowMs;
    if (!isStale) return;
    isStale = false;
    viewing.markShown();
    stage?.draw();
    canvas.ariaLabel = `The match in turn ${viewing.playback.turn}`;
    canvas.ariaBusy = String(viewing.moment.isRough);
  }
  tick(lastMs);
}

async function openStage(canvas: HTMLCanvasElement, viewing: Viewing): Promise<Stage | undefined> {
  try {
    const stage = await Stage.open(canvas, viewing);
    if (!stage.hasWebGl) viewing.notify("graphics", NO_WEBGL);
    return stage;
  } catch (error) {
    const notice = `This browser has neither WebGL nor a canvas, so only the panels work. ${messageOf(error)}`;
    viewing.notify("graphics", notice);
    return undefined;
  }
}
