import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { clamp } from "../../../src/core/determinism/math.ts";
import { printable } from "../../../src/core/wording.ts";
import type { SplitName } from "../names.ts";
import { css, playerColor } from "../palette.ts";

interface PanelProps {
  title: string;
  /** Its class, for the layout. */
  name: string;
  /** Stands beside the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, name, aside, children }: PanelProps): VNode {
  return (
    <section class={`panel ${name}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** Sets `--player`, which the styles below that element use. */
export function inColorOf(player: number | undefined): Record<string, string> {
  return { "--player": css(playerColor(player)) };
}

/** The mark differs in shape as well as in colour. */
export function PlayerMark({
  player,
  color = playerColor(player),
}: {
  player: number;
  color?: number;
}): VNode {
  return <i class={`mark shape-${player % 4}`} style={{ "--player": css(color) }} />;
}

/** Where there is no room for it, a name loses what it shares with another first. */
export function Name({ parts: [shared, own] = ["", ""] }: { parts?: SplitName }): VNode {
  return (
    <bdi class="name" title={shared + own}>
      {shared && <span class="shared">{shared}</span>}
      <span>{own}</span>
    </bdi>
  );
}

export function Bar({ share, color }: { share: number; color: number }): VNode {
  const transform = `scaleX(${clamp(share || 0, 0, 1)})`;
  return (
    <span class="bar">
      <span style={{ transform, background: css(color) }} />
    </span>
  );
}

export function Facts({ facts }: { facts: Record<string, string | undefined> }): VNode {
  const known = Object.entries(facts).filter(([, value]) => value !== undefined);
  return (
    <dl class="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{printable(value ?? "")}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A long text behind its title. It is laid out only once it has been opened. */
export function Folded({
  title,
  text,
  startsOpen = false,
}: {
  title: string;
  text: string;
  startsOpen?: boolean;
}): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details
      class="folded"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      {isOpen && <pre tabIndex={0}>{text}</pre>}
    </details>
  );
}

/** On a phone the panels lie under the stage, where what they seek to would go unseen. */
export function revealStage(): void {
  document.querySelector(".theatre")?.scrollIntoView({ block: "nearest" });
}
