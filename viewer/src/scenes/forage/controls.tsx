import type { VNode } from "preact";
import { TRIPS } from "../../../../src/games/forage/components/intelligence.ts";
import type { ForageConfig } from "../../../../src/games/forage/config.ts";
import type { ForagePolicy } from "../../../../src/games/forage/state.ts";
import { plural } from "../../../../src/core/wording.ts";
import { Choice, Slider } from "../../play/controls.tsx";
import type { EditorActions } from "../../play/order-editor.ts";
import { commandedAgents, tribeOf, withOrders, type TribeDraft, type TribePlan } from "./plan.ts";

const PACES = (["walk", "run"] as const).map((value) => ({ value, label: value }));
const TRIP_RULES = TRIPS.map((value) => ({ value, label: value }));

export function tribeControls(
  draft: TribeDraft,
  { setPlan, select }: EditorActions<TribePlan>,
  config: ForageConfig,
): VNode {
  const { plan } = draft;
  const { agents, name } = commandedAgents(draft);
  return (
    <>
      <p class="hint">
        Ordering <b>{name}</b>. Click ground to go there, or right-click food to harvest it.{" "}
        {plural(plan.agents.length, "order stands", "orders stand")}.
      </p>
      <div class="buttons">
        <button onClick={() => select(undefined)}>Whole tribe</button>
        <button onClick={() => setPlan(withOrders(plan, agents, ({ id }) => ({ id, do: "rest" })))}>
          Rest
        </button>
        <button onClick={() => setPlan(withOrders(plan, agents))}>Autopilot</button>
      </div>
      <Choice
        label="Pace of the next order"
        options={PACES}
        value={plan.pace}
        choose={(pace) => setPlan({ ...plan, pace })}
      />
      <PolicyControls
        draft={draft}
        config={config}
        change={(policy) => setPlan({ ...plan, policy })}
      />
    </>
  );
}

interface PolicyProps {
  draft: TribeDraft;
  config: ForageConfig;
  change: (policy: ForagePolicy) => void;
}

function PolicyControls({ draft, config, change }: PolicyProps): VNode | null {
  const blueprints = tribeOf(draft).map(({ blueprint }) => config.blueprints[blueprint]);
  const { intelligence, vitality } = blueprints.find((blueprint) => blueprint.intelligence) ?? {};
  if (!intelligence || !vitality) return null;
  const { policy } = draft.plan;
  const inForce = { ...intelligence, ...draft.state.tribes[draft.player].policy, ...policy };
  return (
    <>
      <Choice
        label="The autopilot's trips to food"
        options={TRIP_RULES}
        value={inForce.trips}
        choose={(trips) => change({ ...policy, trips })}
      />
      <Slider
        label="Low energy"
        value={inForce.lowEnergy}
        max={vitality.maxEnergy}
        set={(lowEnergy) => change({ ...policy, lowEnergy })}
      />
      <Slider
        label="Safe energy"
        value={inForce.safeEnergy}
        max={vitality.maxEnergy}
        set={(safeEnergy) => change({ ...policy, safeEnergy })}
      />
    </>
  );
}
