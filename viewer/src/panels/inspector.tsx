import type { VNode } from "preact";
import { brief, percent } from "../format.ts";
import type { Body, Gauge } from "../scenes/scene.ts";
import { useViewed, useViewing } from "../ui/context.ts";
import { IconButton } from "../ui/icons.tsx";
import { Bar, Facts, Panel, PlayerMark } from "../ui/parts.tsx";
import { PlayerName } from "../ui/player-name.tsx";

function useSelection(): [name: string | undefined, body: Body | undefined] {
  const name = useViewed(({ selected }) => selected);
  useViewed(({ selected, moment }) => selected && moment);
  useViewed(({ selected, playback }) => selected && playback.turn);
  return [name, useViewing().selectedBody()];
}

function isOwned(player: number | undefined): player is number {
  return player !== undefined && player >= 0;
}

/** The selected body at a glance, over the picture. */
export function Hud(): VNode | null {
  const [name, body] = useSelection();
  if (!body) return null;
  return (
    <div class="hud" role="group" aria-label="Selected body">
      <b class="player">
        {isOwned(body.player) && <PlayerMark player={body.player} />}
        {name}
      </b>
      <p class="hint">{body.status}</p>
      {body.gauges.map(({ label, value, max, share, color }) => (
        <p class="gauge" key={label}>
          <span>{label}</span>
          <Bar share={share ?? value / (max ?? 0)} color={color} />
          <b>{max === undefined ? brief(value) : percent(value / max || 0)}</b>
        </p>
      ))}
    </div>
  );
}

export function Inspector(): VNode | null {
  const viewing = useViewing();
  const [name, body] = useSelection();
  const isPlain = useViewed(({ scene }) => scene.isPlain);
  if (isPlain) return null;
  const steps = (
    <span>
      <IconButton
        icon="substepBack"
        label="Select the body before"
        press={() => viewing.selectNext(-1)}
      />
      <IconButton
        icon="substepOn"
        label="Select the next body"
        press={() => viewing.selectNext(1)}
      />
    </span>
  );
  return (
    <Panel title="Inspector" name="inspector" aside={steps}>
      {!body && (
        <p class="hint">
          {name ? `There is no ${name} at this moment.` : "Click a body to inspect it."}
        </p>
      )}
      {body && (
        <>
          <h3>
            {name} {isOwned(body.player) && <PlayerName player={body.player} />}
          </h3>
          <Facts facts={{ ...Object.fromEntries(body.gauges.map(reading)), ...body.facts }} />
          {Object.entries(body.links ?? {}).map(([title, names]) => (
            <Links key={title} {...{ title, names }} />
          ))}
        </>
      )}
    </Panel>
  );
}

function Links({ title, names }: { title: string; names: readonly string[] }): VNode | null {
  const viewing = useViewing();
  if (names.length === 0) return null;
  return (
    <p class="links" role="group" aria-label={title}>
      <span class="hint">{title}</span>
      {names.map((name) => (
        <button key={name} aria-label={name} onClick={() => viewing.showBody(name)}>
          {name.split(" ").at(-1)}
        </button>
      ))}
    </p>
  );
}

function reading({ label, value, max }: Gauge): [string, string] {
  return [label, max === undefined ? brief(value) : `${brief(value)} of ${brief(max)}`];
}
