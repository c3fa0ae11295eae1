import type { VNode } from "preact";
import { brief } from "../format.ts";
import { energiesIn } from "../replay/books.ts";
import { useViewed, useViewing } from "../ui/context.ts";
import { inColorOf } from "../ui/parts.tsx";
import { PlayerName } from "../ui/player-name.tsx";

export function Scores(): VNode {
  const { accounts } = useViewing();
  return (
    <section class="scores" aria-label="Scores" style={{ "--count": accounts.length }}>
      {accounts.map((_, player) => (
        <Score key={player} player={player} />
      ))}
    </section>
  );
}

/** A simulation has no scores, so its groups show the scene's first measure. */
function Score({ player }: { player: number }): VNode {
  const { scene, recording } = useViewing();
  const measure = recording.header.players.length === 0 ? scene.measures?.[0] : undefined;
  const score = useViewed(
    ({ moment: { frame } }) => (measure?.read(frame) ?? frame.scores)[player],
  );
  const energy = useViewed(({ moment }) => energiesIn(moment.frame.ledger)[player] ?? 0);
  return (
    <div class="score" style={inColorOf(player)}>
      <PlayerName player={player} />
      <span class="hint energy">energy {Number.isNaN(energy) ? "unknown" : brief(energy)}</span>
      <b>{brief(score ?? 0)}</b>
      <small class="hint">{measure?.title ?? scene.scoreLabel ?? "Score"}</small>
    </div>
  );
}
