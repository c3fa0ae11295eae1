import type { VNode } from "preact";
import { describeRejection } from "../../../src/core/orders.ts";
import { amount, signed } from "../format.ts";
import { useViewing, useViewed } from "../ui/context.ts";
import { Panel } from "../ui/parts.tsx";
import { PlayerName } from "../ui/player-name.tsx";
import type { Forecast } from "./seat.ts";

export function OrderPanel(): VNode | null {
  const viewing = useViewing();
  const seat = useViewed(() => viewing.seat);
  const selected = useViewed(() => viewing.selected);
  const draft = useViewed(() => seat?.draft);
  const isSent = useViewed(() => seat?.isSent);
  const problem = useViewed(() => seat?.problem);
  if (!seat || !draft) return null;
  const select = (body: string | undefined): void => viewing.change({ selected: body });
  // By the second click of a double click, the button is already the next turn's.
  const send = ({ detail: clicks }: MouseEvent): void => void (clicks <= 1 && seat.send());
  return (
    <Panel title="Your orders" name="orders" aside={<PlayerName player={draft.player} />}>
      <div class="editor">
        {seat.editor.controls(draft, { setPlan: seat.setPlan, selected, select })}
      </div>
      {seat.forecast && <Cost {...seat.forecast} />}
      {problem && (
        <p class="fault" role="alert">
          {problem}
        </p>
      )}
      <button class="send" aria-disabled={isSent} onClick={send}>
        {isSent ? "Waiting for the others…" : `Send turn ${seat.question.turn}`}
      </button>
    </Panel>
  );
}

function Cost({ statement: { opening, closing, flows }, rejected }: Forecast): VNode {
  const changes = Object.entries(flows).filter(([, change]) => signed(change) !== "0");
  return (
    <div class="cost" role="status" aria-label="Predicted energy">
      <p>
        <span>Energy</span>
        <b>
          {amount(opening)} → {amount(closing)}
        </b>
      </p>
      <p class="hint">
        {changes.map(([cause, change]) => `${cause} ${signed(change)}`).join(" · ") || "no change"}
      </p>
      {rejected.map((rejection) => (
        <p class="fault" key={rejection.path}>
          {describeRejection(rejection)}
        </p>
      ))}
    </div>
  );
}
