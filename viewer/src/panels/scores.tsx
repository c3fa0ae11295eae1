import type { VNode } from "preact";
import { brief } from "../format.ts";
import { useViewed, useViewing } from "../ui/context.ts";
import { inColorOf } from "../ui/parts.tsx";
import { PlayerName } from "../ui/player-name.tsx";

export function Scores(): VNode {
  return (
    <section class="scores" aria-label="Scores">
      {useViewing().accounts.map((_, player) => (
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
  const energy = useViewed(({ moment }) => brief(moment.frame.ledger[player]?.closing ?? 0));
  return (
    <div class="score" style={inColorOf(player)}>
      <PlayerName player={player} />
      <span class="hint">energy {energy}</span>
      <b title={measure?.title ?? "Score"}>{brief(score ?? 0)}</b>
    </div>
  );
}
