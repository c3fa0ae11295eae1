// One tribe's position in one turn, which both the observation and the orders start from.
import { ratio } from "../../../core/gauges.ts";
import type { ForageConfig } from "../config.ts";
import { configAt } from "../config/changes.ts";
import type { ForageAgent, ForageState } from "../state.ts";
import { Pasture, type Patch } from "./pasture.ts";

/** By quarters of an agent's capacity. */
const BANDS = ["starving", "hungry", "fed", "full"] as const;
/** An agent is placed if it waits at a resource with few others of its tribe, and else spare. */
const ROLES = ["placed", "spare"] as const;
const MOST_PLACED_AT_A_PATCH = 2;

export const SQUADS = BANDS.flatMap((band) => ROLES.map((role) => `${band}.${role}`));

export interface Member {
  agent: ForageAgent;
  /** Its energy as a share of its capacity. */
  fullness: number;
  patch: Patch | undefined;
}

export class Survey {
  /** As the scenario's changes have made it by now. */
  readonly config: ForageConfig;
  readonly pasture: Pasture;
  /** The living. */
  readonly members: Member[] = [];
  readonly rivals: ForageAgent[] = [];
  /** In the order of `SQUADS`. */
  readonly squads: Member[][] = SQUADS.map(() => []);

  constructor(
    readonly state: ForageState,
    readonly player: number,
    readonly scenario: ForageConfig,
  ) {
    this.config = configAt(scenario, state.tick);
    this.pasture = new Pasture(state.resources, this.config);
    for (const agent of state.agents) if (agent.alive) this.enrol(agent);
    for (const member of this.members) this.squads[squadOf(member)].push(member);
  }

  private enrol(agent: ForageAgent): void {
    const patch = this.pasture.patchAt(agent);
    if (agent.tribe === this.player) {
      this.members.push({ agent, fullness: fullnessOf(agent, this.config), patch });
      if (patch) patch.ours++;
    } else {
      this.rivals.push(agent);
      if (patch) patch.rivals++;
    }
  }
}

export function fullnessOf(agent: ForageAgent, { blueprints }: ForageConfig): number {
  const inherited = agent.traits?.["vitality.maxEnergy"];
  return ratio(agent.energy, inherited ?? blueprints[agent.blueprint].vitality?.maxEnergy ?? 0);
}

function squadOf({ fullness, patch }: Member): number {
  const band = Math.min(Math.floor(fullness * BANDS.length), BANDS.length - 1);
  const isPlaced = patch !== undefined && patch.ours <= MOST_PLACED_AT_A_PATCH;
  return band * ROLES.length + (isPlaced ? 0 : 1);
}
