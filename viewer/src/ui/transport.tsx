import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../replay/link.ts";
import { SPEEDS } from "../replay/playback.ts";
import { useViewed, useViewing } from "./context.ts";
import { IconButton } from "./icons.tsx";
import { Timeline } from "./timeline.tsx";

export function Transport(): VNode {
  const { playback } = useViewing();
  const playing = useViewed(() => playback.playing);
  const speed = useViewed(() => playback.speed);
  return (
    <section class="transport" aria-label="Playback">
      <Timeline />
      <div class="steps">
        <IconButton icon="turnBack" label="Previous turn" press={() => playback.stepTurn(-1)} />
        <IconButton
          icon="substepBack"
          label="Previous sub-step"
          press={() => playback.stepSubstep(-1)}
        />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          press={() => playback.setPlaying(!playing)}
        />
        <IconButton icon="substepOn" label="Next sub-step" press={() => playback.stepSubstep(1)} />
        <IconButton icon="turnOn" label="Next turn" press={() => playback.stepTurn(1)} />
      </div>
      <Clock />
      <select
        aria-label="Speed"
        value={speed}
        onChange={({ currentTarget }) => playback.setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
      <LinkButton />
    </section>
  );
}

function Clock(): VNode {
  const { playback, recording } = useViewing();
  const turn = useViewed(() => playback.turn);
  const turns = useViewed(() => recording.turns.length);
  const substep = useViewed(() => playback.substep);
  return (
    <p class="clock" role="timer">
      <span>
        Turn <b>{turn}</b> of {turns}
      </span>{" "}
      <span class="hint">sub-step {substep}</span>
    </p>
  );
}

function LinkButton(): VNode {
  const { playback } = useViewing();
  const [copied, setCopied] = useState("");
  const isCopied = useViewed(() => copied === linkTo(playback));
  function copy(): void {
    const link = linkTo(playback);
    playback.setPlaying(false);
    // Where the clipboard is refused, the address bar holds the same link.
    navigator.clipboard?.writeText(new URL(link, location.href).href).then(
      () => setCopied(link),
      () => undefined,
    );
  }
  return (
    <IconButton
      icon={isCopied ? "done" : "link"}
      label={isCopied ? "Link copied" : "Copy a link to this moment"}
      press={copy}
    />
  );
}
