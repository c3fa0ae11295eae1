// The world as `step` holds it: two tables of typed arrays, and the runs of like rows in them.
import type { Threads } from "../../../core/threads.ts";
import type {
  BasicComponent,
  BlueprintWith,
  ColumnsOf,
  EcologyComponent,
  Need,
  SettingsOf,
} from "../components/index.ts";
import type { ForageConfig } from "../config.ts";
import type { Components } from "../config/extension.ts";
import type { Columns } from "../ecs/column.ts";
import type { SettingSpecs, TableName } from "../ecs/component.ts";
import type { PerAgentSettings } from "../ecs/per-agent.ts";
import type { COMMON_COLUMNS, Layout } from "../ecs/table.ts";
import type { ForageGlobals, ForageTally, ForageTribe } from "../state.ts";
import type { CellGrid } from "./cells.ts";

/** What one processor works out for others, each in a scenario that has that processor. */
interface Influences {
  /** What rest is multiplied by. */
  readonly restFactor?: Float64Array;
  readonly sheltered?: Uint8Array;
  /** Energy burnt in a tick on traits, and on the cold in the open. */
  readonly upkeepRate?: Float64Array;
  readonly coldRate?: Float64Array;
  /** Set for an agent that foresight makes hungry, whatever its energy. */
  readonly foreseesHunger?: Uint8Array;
}

export type Agents = Columns<typeof COMMON_COLUMNS> &
  ColumnsOf<BasicComponent, "agents"> &
  Partial<ColumnsOf<EcologyComponent, "agents">> &
  Influences;
export type Resources = Columns<typeof COMMON_COLUMNS> & ColumnsOf<BasicComponent, "resources">;

/** Rows `first` up to `end` of a table, which have one blueprint and one tribe. */
export interface Population<Needs extends Need = never> {
  readonly name: string;
  /** As it is in force. A heritable number is here as the founders have it. */
  blueprint: BlueprintWith<Needs>;
  /** The same, with each number as every single agent has it: `settings.motion.walkSpeed.at(row)`. */
  settings: PerAgentSettings<BlueprintWith<Needs>>;
  readonly tribe: number;
  /** In the ledger: the tribe's, or with no players the species'. */
  readonly account: number;
  /** These move between ticks, as agents are born and bodies go. */
  first: number;
  end: number;
  /** Shared by the whole species. */
  readonly tally: ForageTally;
}

/** What one scenario uses of all that the rules have. A world holds and hashes nothing else. */
export interface Plan {
  readonly components: Components;
  readonly layouts: Record<TableName, Layout>;
  /** The columns that a snapshot shows as they are. */
  readonly extras: Record<TableName, Layout>;
  /** The keys that are heritable in any blueprint. */
  readonly traits: readonly string[];
  readonly globals: SettingSpecs;
  readonly causes: readonly string[];
  /** The counts that a census gives, beyond the first six figures. */
  readonly tallies: readonly string[];
  /** Those of them that a state holds, since some processor counts them. */
  readonly counted: readonly string[];
  /** Then each species has one run of rows for each tribe. Otherwise all rows ascend by id. */
  readonly hasBirths: boolean;
}

export interface Forage {
  turn: number;
  tick: number;
  readonly scenario: ForageConfig;
  /** The scenario, with the changes that have come due. */
  config: ForageConfig;
  readonly plan: Plan;
  /** It is replaced between ticks, when births outgrow it. */
  agents: Agents;
  readonly resources: Resources;
  readonly agentPopulations: readonly Population<"vitality">[];
  readonly resourcePopulations: readonly Population[];
  /** What each blueprint's resources are like as food, by the `blueprint` column. */
  foods: readonly SettingsOf<"harvestable">[];
  /** Their `harvestRadius`, for the hottest loops. */
  harvestRadii: Float64Array;
  /** The most that any food has of each, by which a hot loop rules out most rows at a glance. */
  bestFood: { harvestRadius: number; energyValue: number };
  /** The blueprints of agents that the scenario or the world has, in the config's order. */
  readonly species: ReadonlyMap<string, ForageTally>;
  readonly globals: ForageGlobals & Record<string, unknown>;
  readonly tribes: ForageTribe[];
  readonly cellGrid: CellGrid;
  /** Each cell's owner. Empty with no players. */
  readonly cells: Int8Array;
  /** @internal With these the resources lie in shared memory, and so do the agents once they are many. */
  readonly threads?: Threads;
}

/** What other threads have of a world. Their tables lack the columns that hold lists. */
export interface SharedForage extends Pick<
  Forage,
  "agents" | "resources" | "foods" | "harvestRadii" | "bestFood" | "tribes"
> {
  readonly config: Pick<ForageConfig, "world">;
}

/** Whether so many rows of agents go in shared memory, in which they take longer to move. */
export function isShared(rows: number, threads?: Threads): boolean {
  return threads !== undefined && rows >= threads.leastRows;
}

/** The name of the column in which agents hold a heritable key. */
export function traitColumn(key: string): string {
  return `traits.${key}`;
}

export function hasAll(
  { blueprint }: Pick<Population, "blueprint">,
  needs: readonly string[],
): boolean {
  return needs.every((need) => need in blueprint);
}

export function countAlive({ alive }: Agents, populations: readonly Population[]): number {
  let living = 0;
  for (const { first, end } of populations) {
    for (let row = first; row < end; row++) living += alive[row];
  }
  return living;
}
