// What the viewer knows of forage's agents and resources, and what the inspector says of them.
import type { Point } from "../../../../src/core/shapes.ts";
import { MODES } from "../../../../src/games/forage/components/intelligence.ts";
import { MOTIONS } from "../../../../src/games/forage/components/motion.ts";
import type { ForageConfig } from "../../../../src/games/forage/config.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import { amount, place } from "../../format.ts";
import { mix } from "../../geometry.ts";
import { DANGER, mixColors } from "../../palette.ts";
import type { Between } from "../../replay/moment.ts";
import { kindAndId, type Body, type SceneContext } from "../scene.ts";
import { activityOf, type ForageMoment } from "./activity.ts";

export const BERRY_COLOR = 0xff7ad9;
const PECKISH = 0xffb347;
const WELL_FED = 0xfffbe8;
const SHADES = 12;

const APPETITES = Array.from({ length: SHADES + 1 }, (_, shade) =>
  mixColors(PECKISH, WELL_FED, shade / SHADES),
);

/** A blueprint's numbers, with a stand-in for each component that it lacks. */
export interface Kind {
  name: string;
  /** Its place among a simulation's species, or −1. */
  species: number;
  maxEnergy: number;
  lowEnergy: number;
  safeEnergy: number;
  maxAmount: number;
  harvestRadius: number;
}

/** What stays the same through a match: nobody is born or removed, so each keeps its row. */
export class Roster {
  readonly kinds: Kind[];
  readonly agentRows: Map<number, number>;
  readonly resourceRows: Map<number, number>;

  constructor({ config, accounts, first }: SceneContext<ForageConfig>) {
    const { blueprints, agents, resources } = first.scene as ForageScene;
    this.agentRows = new Map(agents.id.map((id, row) => [id, row]));
    this.resourceRows = new Map(resources.id.map((id, row) => [id, row]));
    this.kinds = blueprints.map((name) => {
      const { vitality, intelligence, harvestable } = config.blueprints[name];
      const { maxEnergy = 0 } = vitality ?? {};
      const { lowEnergy = 0, safeEnergy = maxEnergy } = intelligence ?? {};
      const { maxAmount = 0, harvestRadius = 0 } = harvestable ?? {};
      return {
        name,
        species: accounts.indexOf(name),
        maxEnergy,
        lowEnergy,
        safeEnergy,
        maxAmount,
        harvestRadius,
      };
    });
  }

  /** The ledger account that an agent belongs to: its tribe or, in a simulation, its species. */
  accountOf({ agents }: ForageScene, row: number): number {
    return agents.tribe[row] >= 0 ? agents.tribe[row] : this.kinds[agents.blueprint[row]].species;
  }

  /**
   * Red below the blueprint's low threshold, and from there amber to white at the safe one.
   * A tribe's policy does not move these, so that one colour means the same in every tribe.
   */
  energyColor({ agents }: ForageScene, row: number): number {
    const { lowEnergy, safeEnergy } = this.kinds[agents.blueprint[row]];
    const energy = agents.energy[row];
    if (energy < lowEnergy) return DANGER;
    if (energy >= safeEnergy) return WELL_FED;
    return APPETITES[Math.floor((SHADES * (energy - lowEnergy)) / (safeEnergy - lowEnergy))];
  }

  body(now: ForageMoment, name: string): Body | undefined {
    const [kind, id] = kindAndId(name);
    const row = (kind === "agent" ? this.agentRows : this.resourceRows).get(id);
    if (row === undefined) return undefined;
    return kind === "agent" ? this.agentBody(now, row) : this.resourceBody(now.from, row);
  }

  private agentBody(now: ForageMoment, row: number): Body {
    const { agents } = now.from;
    const kind = this.kinds[agents.blueprint[row]];
    const [at, target] = [agentAt(now, row), agents.target[row]];
    const color = this.energyColor(now.from, row);
    return {
      ...at,
      radius: 1.6,
      player: this.accountOf(now.from, row),
      status: activityOf(now, row),
      gauges: [{ label: "Energy", value: agents.energy[row], max: kind.maxEnergy, color }],
      facts: {
        Blueprint: kind.name,
        Position: place(at),
        Motion: MOTIONS[agents.motion[row]],
        Mode: MODES[agents.mode[row]],
        Target: target < 0 ? "none" : `resource ${target}`,
      },
    };
  }

  private resourceBody({ resources }: ForageScene, row: number): Body {
    const kind = this.kinds[resources.blueprint[row]];
    const at = { x: resources.x[row], y: resources.y[row] };
    const units = resources.amount[row];
    const fullness = units < kind.maxAmount ? "partly eaten" : "full";
    return {
      ...at,
      radius: 2.8,
      status: units === 0 ? "bare" : fullness,
      gauges: [{ label: "Units", value: units, max: kind.maxAmount, color: BERRY_COLOR }],
      facts: {
        Blueprint: kind.name,
        Position: place(at),
        "Harvest radius": amount(kind.harvestRadius),
      },
    };
  }
}

export function agentAt({ from, to, share }: Between<ForageScene>, row: number): Point {
  return {
    x: mix(from.agents.x[row], to.agents.x[row], share),
    y: mix(from.agents.y[row], to.agents.y[row], share),
  };
}
