import type { VNode } from "preact";
import type { Slider } from "../../../src/core/contract.ts";
import { figure, printable, printableLine } from "../../../src/core/wording.ts";
import { useWatched } from "../changes.ts";
import { useViewed, useViewing } from "../ui/context.ts";
import { Panel } from "../ui/parts.tsx";
import type { Steering } from "./steering.ts";

const PACES = [2, 5, 10, 20, 60, 200, 1000];

/** Pauses, paces and changes a simulation while it runs. */
export function WorldPanel(): VNode | null {
  const steering = useViewed((viewing) => viewing.steering);
  return steering ? <Controls steering={steering} /> : null;
}

function Controls({ steering }: { steering: Steering }): VNode {
  const { playback } = useViewing();
  const { paused, sliders } = useWatched(steering.changes, () => steering.state);
  const problem = useWatched(steering.changes, () => steering.problem);
  const isBehind = useViewed(() => !playback.keepsUp);
  function run(command: "pause" | "resume" | "step"): void {
    if (command !== "pause") playback.catchUp();
    void steering.send({ do: command });
  }
  const catchUp = isBehind && (
    <button onClick={() => playback.catchUp()}>Back to the present</button>
  );
  return (
    <Panel title="The running world" name="world" aside={catchUp}>
      <div class="buttons">
        <button class="send" onClick={() => run(paused ? "resume" : "pause")}>
          {paused ? "Run the world" : "Pause the world"}
        </button>
        <button onClick={() => run("step")}>One turn</button>
      </div>
      <Pace steering={steering} />
      <div class="scrolls">
        {[...grouped(sliders)].map(([group, members], index) => (
          <details key={group} class="folded" open={index === 0}>
            <summary>{printableLine(group)}</summary>
            {members.map((slider) => (
              <Setting key={slider.key} {...{ slider, steering }} />
            ))}
          </details>
        ))}
      </div>
      {problem && (
        <p class="fault" role="alert">
          {printable(problem)}
        </p>
      )}
    </Panel>
  );
}

function Pace({ steering }: { steering: Steering }): VNode {
  const { ticksPerSecond } = steering.state;
  const paces = [...new Set([...PACES, ticksPerSecond ?? PACES[0]])].sort((a, b) => a - b);
  return (
    <label class="pace">
      <span class="hint">Pace</span>
      <select
        value={ticksPerSecond ?? ""}
        onChange={({ currentTarget }) =>
          void steering.send({ do: "pace", ticksPerSecond: Number(currentTarget.value) || null })
        }
      >
        {paces.map((pace) => (
          <option key={pace} value={pace}>
            {pace} ticks a second
          </option>
        ))}
        <option value="">as fast as it goes</option>
      </select>
    </label>
  );
}

/** By all of a key but its last two parts: "blueprints.bush" for "blueprints.bush.harvestable.amount". */
function grouped(sliders: readonly Slider[]): Map<string, Slider[]> {
  const groups = new Map<string, Slider[]>();
  for (const slider of sliders) {
    const group = splitKey(slider.key)[0];
    groups.set(group, [...(groups.get(group) ?? []), slider]);
  }
  return groups;
}

function splitKey(key: string): [group: string, name: string] {
  const parts = key.split(".");
  const cut = Math.max(parts.length - 2, Math.min(1, parts.length - 1));
  return [parts.slice(0, cut).join(".") || "settings", parts.slice(cut).join(".")];
}

function Setting({ slider, steering }: { slider: Slider; steering: Steering }): VNode {
  const { key, min, max, step } = slider;
  const value = useWatched(steering.changes, () => steering.valueOf(key)) ?? slider.value;
  return (
    <label class="setting" title={key}>
      <span>{printableLine(splitKey(key)[1])}</span>
      <output>{figure(value)}</output>
      <input
        type="range"
        aria-label={key}
        {...{ min, max, step, value }}
        onInput={({ currentTarget }) => steering.move(key, currentTarget.valueAsNumber)}
      />
    </label>
  );
}
