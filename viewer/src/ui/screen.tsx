import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { printable } from "../../../src/core/wording.ts";
import { Hud } from "../panels/inspector.tsx";
import { describeEnding } from "../replay/ending.ts";
import { runRenderLoop } from "../stage/render-loop.ts";
import { useViewed, useViewing } from "./context.ts";
import { IconButton } from "./icons.tsx";
import { inColorOf } from "./parts.tsx";
import { ZOOM_STEP } from "./shortcuts.ts";

/** The picture of the match, and what lies over it. */
export function Screen(): VNode {
  const viewing = useViewing();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const closing = new AbortController();
    if (canvas.current) void runRenderLoop(canvas.current, viewing, closing.signal);
    return () => closing.abort();
  }, [viewing]);
  return (
    <div class="screen">
      <canvas ref={canvas} role="img" />
      <CameraButtons />
      <Caption />
      <Hud />
      <Outcome />
    </div>
  );
}

function CameraButtons(): VNode {
  const viewing = useViewing();
  const mode = useViewed(({ camera }) => camera.mode);
  const showsDrawings = useViewed(() => viewing.showsDrawings);
  return (
    <div class="camera" role="group" aria-label="Camera">
      <IconButton icon="closer" label="Zoom in" press={() => viewing.zoom(ZOOM_STEP)} />
      <IconButton icon="farther" label="Zoom out" press={() => viewing.zoom(1 / ZOOM_STEP)} />
      <IconButton
        icon="fit"
        label="Keep the action in view"
        isOn={mode === "action"}
        press={() => viewing.showAction()}
      />
      <IconButton
        icon="follow"
        label="Follow the selected body"
        isOn={mode === "follow"}
        press={() => viewing.toggleFollowing()}
      />
      <IconButton
        icon="drawings"
        label="Show the bots' drawings"
        isOn={showsDrawings}
        press={() => viewing.toggleDrawings()}
      />
    </div>
  );
}

function Caption(): VNode | null {
  const caption = useViewed((viewing) =>
    viewing.withScene((scene, moment) => scene.caption?.(moment)),
  );
  return caption ? <p class="caption">{printable(caption)}</p> : null;
}

function Outcome(): VNode | null {
  const { recording } = useViewing();
  const hasEnded = useViewed(({ playback }) => playback.isAtEnd && !playback.awaitsMore);
  const result = useViewed(() => recording.replay.footer?.result);
  if (!hasEnded) return null;
  return (
    <p class="outcome" role="status" style={inColorOf(result?.winner ?? undefined)}>
      {describeEnding(recording)}
    </p>
  );
}

export function Notices(): VNode {
  const viewing = useViewing();
  const notices = Object.entries(useViewed(() => viewing.notices)).filter(([, notice]) => notice);
  return (
    <div class="notices" role="alert">
      {notices.map(([topic, notice]) => (
        <p key={topic}>
          <span>{printable(notice ?? "")}</span>
          <IconButton icon="close" label="Dismiss" press={() => viewing.notify(topic, undefined)} />
        </p>
      ))}
    </div>
  );
}
