import type { Ledger } from "../../../core/ledger.ts";
import type { Random } from "../../../core/determinism/random.ts";
import { suggest } from "../../../core/wording.ts";
import { COMPONENTS, type ComponentName } from "../components/index.ts";
import type { Command } from "../world/commands.ts";
import type { EventLog } from "../world/event-log.ts";
import type { Cause, Forage, Population } from "../world/live.ts";
import { inDeclaredOrder, type Ordered } from "./order.ts";

/** What a processor can use in one tick, besides the world. */
export interface Tick {
  /** Counted from 1, over the whole run. */
  readonly number: number;
  /** Counted from 1, within the turn. */
  readonly substep: number;
  /** This turn's orders to single agents. */
  readonly commands: readonly Command[];
  readonly ledger: Ledger<Cause>;
  readonly log: EventLog;
  /** Derived from the seed and the tick's number, so that the length of a turn changes nothing. */
  readonly random: Random;
}

export interface Processor<Needs extends ComponentName = ComponentName> extends Ordered {
  needs: readonly Needs[];
  /** Plays one tick for the populations whose blueprints have all that it needs. */
  run(forage: Forage, populations: readonly Population<Needs>[], tick: Tick): void;
}

export function defineProcessor<Needs extends ComponentName>(
  processor: Processor<Needs>,
): Processor<Needs> {
  return processor;
}

/** Checks what the processors declare, and puts them in the order of a tick. */
export function schedule(processors: readonly Processor[]): Processor[] {
  const known = Object.keys(COMPONENTS);
  for (const { name, needs } of processors) {
    const unknown = needs.find((need) => !known.includes(need));
    if (unknown === undefined) continue;
    throw new Error(
      `The processor "${name}" needs "${unknown}", which is no component. ${suggest(unknown, known)}`,
    );
  }
  return inDeclaredOrder(processors);
}

/** Ties a processor to the populations that it acts on, which never change. */
export function bind(processor: Processor, forage: Forage): (tick: Tick) => void {
  const populations = [...forage.agentPopulations, ...forage.resourcePopulations].filter(
    (population): population is Population<ComponentName> =>
      processor.needs.every((need) => population.blueprint[need] !== undefined),
  );
  return (tick) => processor.run(forage, populations, tick);
}
