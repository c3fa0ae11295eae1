import type { Random } from "../../../core/determinism/random.ts";
import type { Ledger } from "../../../core/ledger.ts";
import type { ColumnsOf, ComponentOf, Need } from "../components/index.ts";
import type { ForageConfig } from "../config.ts";
import type { Columns, ColumnSpecs, NoColumns } from "../ecs/column.ts";
import type { SettingSpecs } from "../ecs/component.ts";
import type { Ordered } from "../ecs/order.ts";
import type { Describe } from "../events.ts";
import type { Command } from "../world/commands.ts";
import type { EventLog } from "../world/event-log.ts";
import type { Lifecycle } from "../world/lifecycle.ts";
import type { Forage, Population } from "../world/live.ts";
import type { Nearby } from "../world/nearby.ts";

/** What a processor can use in one tick, besides the world. */
export interface Tick {
  /** Counted from 1, over the whole run. */
  readonly number: number;
  /** Counted from 1, within the turn. */
  readonly substep: number;
  /** This turn's orders to single agents. */
  readonly commands: readonly Command[];
  readonly ledger: Ledger;
  readonly log: EventLog;
  readonly life: Lifecycle;
  readonly nearby: Nearby;
  /** Derived from the seed and the tick's number, so that the length of a turn changes nothing. */
  readonly random: Random;
}

/** A world whose tables have the columns of these components, and some more. */
export type ForageWith<Needs extends Need, Own extends ColumnSpecs = NoColumns> = Forage & {
  agents: ColumnsOf<ComponentOf<Needs>, "agents"> & Columns<Own>;
  resources: ColumnsOf<ComponentOf<Needs>, "resources">;
};

/** Behaviour. A scenario has it only if some blueprint has all that it needs, and `when` agrees. */
export interface Processor<
  Needs extends Need = Need,
  Own extends ColumnSpecs = ColumnSpecs,
> extends Ordered {
  needs: readonly Needs[];
  /** Whether it has work under this config. It is asked of each config that `changes` lead to. */
  when?(config: ForageConfig): boolean;
  /** Columns of its own, in the agents' table. */
  columns?: Own;
  /** Values of the whole world, which it keeps in `forage.globals`. */
  globals?: SettingSpecs;
  /** The causes that it posts to the ledger. */
  causes?: readonly string[];
  /** The types of event that it notes, and how each reads. */
  events?: Record<string, Describe>;
  /** The causes of death that it gives to `life.die`. */
  deaths?: readonly string[];
  /** What else it counts in a population's `tally`, for the census. */
  tallies?: readonly string[];
  /** Whether it calls `life.spawn`. */
  spawns?: boolean;
  /** What it does, for the briefing. */
  rule?: string;
  /** Runs once, when a new world has been laid out. */
  setUp?(
    forage: ForageWith<Needs, Own>,
    populations: readonly Population<Needs>[],
    random: Random,
  ): void;
  /** Plays one tick for the populations whose blueprints have all that it needs. */
  run(forage: ForageWith<Needs, Own>, populations: readonly Population<Needs>[], tick: Tick): void;
}

/** A processor, whatever it needs. */
export interface AnyProcessor extends Omit<Processor, "setUp" | "run"> {
  setUp?(forage: Forage, populations: readonly Population[], random: Random): void;
  run(forage: Forage, populations: readonly Population[], tick: Tick): void;
}

export function defineProcessor<
  const Needs extends Need = never,
  Own extends ColumnSpecs = NoColumns,
>(processor: Processor<Needs, Own>): AnyProcessor {
  return processor;
}

export function needsOf({ needs }: AnyProcessor): string[] {
  return needs.map((need) => (typeof need === "string" ? need : need.name));
}
