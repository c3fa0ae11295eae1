import type { VNode } from "preact";
import {
  addSpending,
  NOTHING_SPENT,
  spendingOf,
  type ModelCall,
  type ModelTurn,
  type Spending,
} from "../../../src/replay/model-record.ts";
import { brief, dollars, duration } from "../format.ts";
import { useViewing } from "../ui/context.ts";
import { Facts, Folded } from "../ui/parts.tsx";

interface ModelWorkProps {
  player: number;
  turn: number;
  model: ModelTurn;
}

/** What a language model was asked in one turn, what it said, and what that cost. */
export function ModelWork({ player, turn, model }: ModelWorkProps): VNode {
  const { recording } = useViewing();
  const soFar = Array.from(
    { length: turn + 1 },
    (_, earlier) => recording.conductIn(earlier)?.reports?.[player]?.model,
  );
  const system = soFar.find((work) => work?.system)?.system;
  return (
    <>
      {model.unusable && (
        <p class="fault">Default orders, as no answer could be used: {model.unusable}</p>
      )}
      <Facts
        facts={{
          "This turn": describeSpending(model.calls),
          "So far": describeSpending(soFar.flatMap((work) => work?.calls ?? [])),
          "Note to itself": model.note,
        }}
      />
      {system && <Folded title="System prompt" text={system} />}
      {model.calls.map((call, index) => (
        <Call key={index} call={call} suffix={index > 0 ? `, call ${index + 1}` : ""} />
      ))}
    </>
  );
}

function Call({ call, suffix }: { call: ModelCall; suffix: string }): VNode {
  const source = call.reused ? "from the cache" : duration(call.latencyMs);
  return (
    <>
      <Folded title={`Prompt${suffix}`} text={call.prompt} />
      {call.thinking && <Folded title={`Thinking${suffix}`} text={call.thinking} />}
      <Folded title={`Answer${suffix} (${source})`} text={call.answer} />
      {call.unusable && <p class="fault">Unusable: {call.unusable}</p>}
      {call.failed && <p class="fault">The provider broke off.</p>}
    </>
  );
}

function describeSpending(calls: readonly ModelCall[]): string {
  const { tokens, cost } = calls.map(spendingOf).reduce<Spending>(addSpending, NOTHING_SPENT);
  const about = calls.some(({ estimated }) => estimated) ? "about " : "";
  return `${about}${brief(tokens)} tokens, ${dollars(cost)}`;
}
