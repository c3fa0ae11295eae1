import type { VNode } from "preact";
import { findGame } from "../../../src/games/index.ts";
import type { Header } from "../../../src/replay/format.ts";
import type { Verdict } from "../../../src/replay/verify.ts";
import { useViewed, useViewing } from "./context.ts";
import { Facts } from "./parts.tsx";

const LABELS: Record<Verdict["status"] | "live" | "checking" | "unchecked", string> = {
  verified: "✓ Verified",
  failed: "✕ Does not verify",
  unfinished: "Unfinished",
  "other-rules": "Not verified",
  unchecked: "Not verified",
  checking: "Verifying…",
  live: "● Live",
};

function explain({ status, message }: Verdict, { game }: Header): string {
  if (status !== "other-rules") return `Played again in this browser: ${message}.`;
  return findGame(game)
    ? `This viewer cannot play it again: ${message}.`
    : `This viewer does not have the rules of ${game}, and a replay never loads code. To check it, run ergon verify with --game.`;
}

/** Says whether the replay verified and, when pressed, on what grounds. */
export function Badge(): VNode {
  const { header, replay } = useViewing().recording;
  const verdict = useViewed((viewing) => viewing.verdict);
  const isLive = useViewed(({ playback }) => playback.awaitsMore);
  const pending = verdict === null ? "unchecked" : "checking";
  const status = verdict?.status ?? (isLive ? "live" : pending);
  return (
    <>
      <button class={`badge ${status}`} popovertarget="provenance" aria-live="polite">
        {LABELS[status]}
      </button>
      <div id="provenance" popover="auto" role="dialog" aria-label="About this replay">
        <h2>{LABELS[status]}</h2>
        {verdict && <p>{explain(verdict, header)}</p>}
        {verdict === null && <p>This browser could not run the check. Use ergon verify.</p>}
        <Facts
          facts={{
            Game: `${header.game}, rules version ${header.rulesVersion}`,
            "Recorded by": `Ergon ${header.version}`,
            Seed: isLive ? undefined : String(header.seed),
            "Final hash": replay.footer?.result.hash,
            Digest: verdict?.digest,
          }}
        />
      </div>
    </>
  );
}
