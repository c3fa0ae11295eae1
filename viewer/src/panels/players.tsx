import type { VNode } from "preact";
import { describeRejection } from "../../../src/core/orders.ts";
import { plural } from "../../../src/core/wording.ts";
import { describeOrders } from "../describe-data.ts";
import { duration } from "../format.ts";
import { useViewed, useViewing } from "../ui/context.ts";
import { inColorOf, Panel } from "../ui/parts.tsx";
import { PlayerName } from "../ui/player-name.tsx";
import { ModelWork } from "./model-work.tsx";

/** What each player did in the turn in view or, at the end, in the last one. */
export function Players(): VNode | null {
  const { recording } = useViewing();
  const turn = useViewed(({ playback }) => Math.min(playback.turn, recording.lastTurnAsked));
  const { players } = recording.header;
  if (players.length === 0 || turn < 0) return null;
  return (
    <Panel title="Players" name="conduct" aside={<span class="hint">in turn {turn}</span>}>
      <div class="scrolls" tabIndex={0}>
        {players.map((_, player) => (
          <PlayerTurn key={player} {...{ player, turn }} />
        ))}
      </div>
    </Panel>
  );
}

function PlayerTurn({ player, turn }: { player: number; turn: number }): VNode {
  const { recording, accounts } = useViewing();
  const { orders = [], rejected = [] } = recording.turns.at(turn) ?? {};
  const { reports = [], forfeits = [] } = recording.conductIn(turn) ?? {};
  const { ms, compute, log = [], draw = [], note, model } = reports[player] ?? {};
  const forfeit = forfeits.find((fault) => fault.player === player);
  const usage = [
    draw.length > 0 && plural(draw.length, "drawing"),
    ms !== undefined && duration(ms),
    compute !== undefined && `${Math.round(compute).toLocaleString("en")} compute`,
  ];
  return (
    <article aria-label={accounts[player]} style={inColorOf(player)}>
      <h3>
        <PlayerName player={player} />
        <span class="hint">{usage.filter(Boolean).join(" · ")}</span>
      </h3>
      {forfeit && <pre class="fault">{`Forfeits (${forfeit.cause}): ${forfeit.detail}`}</pre>}
      {note && <p class="quote">{note}</p>}
      {model?.reasoning && <p class="quote">{model.reasoning}</p>}
      <pre class="given">{describeOrders(orders[player])}</pre>
      {rejected
        .filter((rejection) => rejection.player === player)
        .map((rejection, index) => (
          <p class="fault" key={index}>
            Rejected {describeRejection(rejection)}
          </p>
        ))}
      {log.length > 0 && <pre class="log">{log.join("\n")}</pre>}
      {model && <ModelWork {...{ player, turn, model }} />}
    </article>
  );
}
