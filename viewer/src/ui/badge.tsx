import type { VNode } from "preact";
import { printable, quote } from "../../../src/core/wording.ts";
import { findGame } from "../../../src/games/index.ts";
import type { Header } from "../../../src/replay/format.ts";
import type { Verdict } from "../../../src/replay/verify.ts";
import { useViewed, useViewing } from "./context.ts";
import { Facts } from "./parts.tsx";

const LABELS: Record<Verdict["status"] | "live" | "lost" | "checking" | "unchecked", string> = {
  verified: "✓ Verified",
  failed: "✕ Does not verify",
  unfinished: "Unfinished",
  "other-rules": "Not verified",
  unchecked: "Not verified",
  checking: "Verifying…",
  live: "● Live",
  lost: "Disconnected",
};

function explain({ status, message }: Verdict, { game, plugins = [] }: Header): string {
  if (status !== "other-rules") return `Played again in this browser: ${message}.`;
  const never = "and a replay never loads code. To check it, run ergon verify with";
  if (!findGame(game)) return `This viewer does not have the rules of ${game}, ${never} --game.`;
  if (plugins.length === 0) return `This viewer cannot play it again: ${message}.`;
  return `It needs the plug-in ${plugins.map(quote).join(" and ")}, ${never} --plugin.`;
}

/** Says whether the replay verified and, when pressed, on what grounds. */
export function Badge(): VNode {
  const { header, replay } = useViewing().recording;
  const verdict = useViewed((viewing) => viewing.verdict);
  const isLive = useViewed(({ playback }) => playback.awaitsMore);
  const isLost = useViewed(({ isDisconnected }) => isDisconnected);
  const pending = verdict === null ? "unchecked" : isLost ? "lost" : "checking";
  const status = verdict?.status ?? (isLive ? "live" : pending);
  return (
    <>
      <button class={`badge ${status}`} popovertarget="provenance" aria-live="polite">
        {LABELS[status]}
      </button>
      <div id="provenance" popover="auto" role="dialog" aria-label="About this replay">
        <h2>{LABELS[status]}</h2>
        {verdict && <p>{printable(explain(verdict, header))}</p>}
        {verdict === null && <p>This browser could not run the check. Use ergon verify.</p>}
        <Facts
          facts={{
            Game: `${header.game}, rules version ${header.rulesVersion}`,
            Preset: header.preset,
            "Recorded by": `Ergon ${header.version}`,
            Seed: isLive || isLost ? undefined : String(header.seed),
            "Final hash": replay.footer?.result.hash,
            Digest: verdict?.digest,
          }}
        />
      </div>
    </>
  );
}
