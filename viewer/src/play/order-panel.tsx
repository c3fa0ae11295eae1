import type { VNode } from "preact";
import { describeRejection } from "../../../src/core/orders.ts";
import { plural } from "../../../src/core/wording.ts";
import { amount, signed } from "../format.ts";
import { useViewed, useViewing } from "../ui/context.ts";
import { Folded, Panel } from "../ui/parts.tsx";
import { PlayerName } from "../ui/player-name.tsx";
import type { Forecast } from "./forecast.ts";
import type { Seat } from "./seat.ts";

const WARNINGS_SHOWN = 5;

/** The buttons come first, so that nothing which comes and goes can move them from under a press. */
export function OrderPanel(): VNode | null {
  const viewing = useViewing();
  const seat = useViewed(() => viewing.seat);
  const draft = useViewed(() => seat?.draft);
  const needsHandover = useViewed(() => seat?.needsHandover);
  const problem = useViewed(() => seat?.problem);
  if (!seat || !draft) return null;
  const select = (body: string | undefined): void => viewing.change({ selected: body });
  return (
    <Panel title="Your orders" name="orders" aside={<PlayerName player={draft.player} />}>
      <SendButtons seat={seat} />
      {problem && (
        <p class="fault" role="alert">
          {problem}
        </p>
      )}
      {needsHandover ? (
        <button class="handover" onClick={() => seat.takeOver()}>
          Take over as <PlayerName player={draft.player} />
        </button>
      ) : (
        <>
          <div class="editor">{seat.editor.controls(draft, { setPlan: seat.setPlan, select })}</div>
          <OfferButton seat={seat} />
          {seat.news && <p role="status">{seat.news}</p>}
          {seat.forecast && <Outlook forecast={seat.forecast} turn={seat.request.turn} />}
          {!viewing.recording.rules && (
            <p class="hint">There is no forecast, as this page cannot play these rules.</p>
          )}
        </>
      )}
      <Rules seat={seat} />
    </Panel>
  );
}

function SendButtons({ seat }: { seat: Seat }): VNode {
  const isSent = useViewed(() => seat.isSent);
  const needsHandover = useViewed(() => seat.needsHandover);
  const queued = useViewed(() => seat.standing.queuedTurns);
  const playsOn = useViewed(() => seat.standing.playsUntil !== undefined);
  const hasGoal = useViewed(() => seat.draft) && seat.goals.length > 0;
  let label = `Send turn ${seat.request.turn}`;
  if (needsHandover) label = "It is another person's turn";
  else if (isSent)
    label =
      queued > 0
        ? `Waiting, with ${plural(queued, "more turn")} to send`
        : "Waiting for the others…";
  return (
    <div class="buttons">
      <button
        class="send"
        aria-disabled={needsHandover}
        data-waiting={isSent}
        onClick={() => seat.pressSend()}
      >
        {label}
      </button>
      {playsOn || queued > 0 ? (
        <button onClick={() => seat.stop()}>Stop</button>
      ) : (
        seat.editor.goals && (
          <button
            disabled={!hasGoal || needsHandover}
            title="Send turns until a goal is reached, or harm is near"
            onClick={() => seat.playOn()}
          >
            Play on
          </button>
        )
      )}
    </div>
  );
}

function OfferButton({ seat }: { seat: Seat }): VNode | null {
  const selected = useViewed((viewing) => viewing.selected);
  useViewed(() => seat.isSent);
  const offer = seat.offerFor(selected);
  return offer ? (
    <button class="offer" onClick={() => seat.setPlan(offer.plan)}>
      {offer.label}
    </button>
  ) : null;
}

function Outlook({ forecast, turn }: { forecast: Forecast; turn: number }): VNode {
  const { statement, rejected, warnings } = forecast;
  const changes = Object.entries(statement.flows).filter(([, change]) => signed(change) !== "0");
  return (
    <div class="cost" role="status" aria-label="Forecast">
      <p>
        <span>Energy</span>
        <b>
          {amount(statement.opening)} → {amount(statement.closing)}
        </b>
      </p>
      <p class="hint">
        {changes.map(([cause, change]) => `${cause} ${signed(change)}`).join(" · ") || "no change"}
      </p>
      {warnings.slice(0, WARNINGS_SHOWN).map((warning) => (
        <p class="warning" key={`${warning.turn} ${warning.text}`}>
          <b>{warning.turn === turn ? "This turn" : `In turn ${warning.turn}`}:</b> {warning.text}
        </p>
      ))}
      {warnings.length > WARNINGS_SHOWN && (
        <p class="warning">And {plural(warnings.length - WARNINGS_SHOWN, "more warning")}.</p>
      )}
      {rejected.map((rejection) => (
        <p class="fault" key={rejection.path}>
          {describeRejection(rejection)}
        </p>
      ))}
    </div>
  );
}

function Rules({ seat: { request } }: { seat: Seat }): VNode {
  const { goal, maxTurns } = useViewing().scene;
  return (
    <div class="goal">
      {goal && (
        <p class="hint">
          <b>Goal.</b> {goal}
          {maxTurns !== undefined &&
            ` The limit is ${plural(maxTurns, "turn")}, with ${maxTurns - request.turn} left.`}
        </p>
      )}
      <Folded title="The rules" text={request.briefing} startsOpen={!goal} />
    </div>
  );
}
