import { InputError } from "../../../core/errors.ts";
import type { Ledger } from "../../../core/ledger.ts";
import { IDLING } from "../components/motion.ts";
import { blankRows, NONE } from "../ecs/column.ts";
import { columnOf, numbersOf } from "../ecs/table.ts";
import { MAX_ID } from "../config/limits.ts";
import { startRows } from "./allocate.ts";
import type { EventLog } from "./event-log.ts";
import type { Forage, Population } from "./live.ts";
import { closeRows, openRows } from "./turnover.ts";

/** The cause of death that needs no name in an event. */
export const STARVED = "starved";

export interface Newborn {
  readonly population: Population;
  /** The parent's row. */
  readonly parent: number;
  /** Its first values, by column. */
  readonly values: Record<string, number>;
}

/** Deaths, births and the removal of bodies. Rows come and go only once a tick is over. */
export class Lifecycle {
  /** Those born so far in this tick. */
  readonly newborns: Newborn[] = [];
  private readonly gone: number[] = [];

  constructor(
    private readonly forage: Forage,
    private readonly log: EventLog,
  ) {}

  /** Makes an agent a body. Gives the energy that it had, for the caller to post as lost. */
  die(population: Population, row: number, cause: string): number {
    const { agents } = this.forage;
    const energy = agents.energy[row];
    agents.energy[row] = 0;
    agents.alive[row] = 0;
    agents.motion[row] = IDLING;
    agents.target[row] = NONE;
    this.emptyStores(row, row + 1);
    if (cause !== STARVED) population.tally[`deaths.${cause}`]++;
    this.log.note("death", population, row, cause === STARVED ? undefined : { cause });
    return energy;
  }

  /**
   * Gives an agent a child at its own place, and gives the child's id. The child's `energy` is
   * posted as `birth`, so the caller posts what the parent paid.
   */
  spawn(population: Population, parent: number, values: Record<string, number>): number {
    const { agents, globals } = this.forage;
    const id = globals.nextId ?? 0;
    if (id > MAX_ID) throw new InputError(`A world cannot go on past id ${MAX_ID}.`);
    globals.nextId = id + 1;
    const [x, y] = [agents.x[parent], agents.y[parent]];
    const place = { id, x, y, destinationX: x, destinationY: y };
    this.newborns.push({ population, parent, values: Object.assign(place, values) });
    population.tally.births++;
    return id;
  }

  remove({ tally }: Population, bodyRow: number): void {
    this.gone.push(bodyRow);
    tally.bodiesGone = (tally.bodiesGone ?? 0) + 1;
  }

  /** Ends a tick. Every row may move. */
  settle(ledger: Ledger): void {
    const { forage, gone, newborns } = this;
    if (gone.length > 0) closeRows(forage, Int32Array.from(gone).sort());
    if (newborns.length > 0) this.admitNewborns(ledger);
    gone.length = 0;
    newborns.length = 0;
  }

  private admitNewborns(ledger: Ledger): void {
    const { forage, newborns } = this;
    const populations = forage.agentPopulations;
    const litters = populations.map((each) => newborns.filter((n) => n.population === each));
    openRows(
      forage,
      litters.map(({ length }) => length),
    );
    populations.forEach((population, index) => {
      const { end, account } = population;
      const first = end - litters[index].length;
      if (first === end) return;
      startRows(forage, "agents", population, { first, end });
      this.emptyStores(first, end);
      litters[index].forEach(({ values }, i) => {
        for (const name in values) numbersOf(forage.agents, name)[first + i] = values[name];
        ledger.post(account, "birth", forage.agents.energy[first + i]);
      });
    });
  }

  private emptyStores(first: number, end: number): void {
    const { agents, plan } = this.forage;
    for (const { name, spec } of plan.layouts.agents) {
      if (spec.whileAlive) blankRows(columnOf(agents, name), spec, first, end);
    }
  }
}
