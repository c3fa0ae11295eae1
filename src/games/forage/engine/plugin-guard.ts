// Holds a plug-in to the rules of the engine, so that a slip in it is an error and never a result.
import * as z from "zod";
import type { Plugin } from "../../../core/contract.ts";
import { InputError, isInputError } from "../../../core/errors.ts";
import { Ledger } from "../../../core/ledger.ts";
import { parseOrThrow } from "../../../core/schema/problems.ts";
import { figure, quote } from "../../../core/wording.ts";
import { isInside } from "../config/populations.ts";
import type { TableName } from "../ecs/component.ts";
import { numbersOf } from "../ecs/table.ts";
import { energyByAccount } from "../views/census.ts";
import { STARVED } from "../world/lifecycle.ts";
import type { Forage } from "../world/live.ts";
import type { ForagePlugin, Part } from "./part.ts";
import { pluginSchema } from "./plugin-schema.ts";
import type { AnyProcessor, Tick } from "./processor.ts";

/** Rounding errors in a sum of energies stay far below this share of it. */
const BALANCE_TOLERANCE = 1e-9;

const plainDetails = z.record(z.string(), z.json().optional()).optional();
const ENGINE_KEYS = ["type", "substep"];

export function guarded({ locate, ...plugin }: Plugin): Part {
  const title = `The plug-in ${quote(plugin.name)}`;
  parseOrThrow(pluginSchema, plugin, title);
  const { processors = [] } = plugin as ForagePlugin;
  return { ...plugin, processors: processors.map((each) => guardedProcessor(each, title, locate)) };
}

function guardedProcessor(
  processor: AnyProcessor,
  title: string,
  locate: Plugin["locate"],
): AnyProcessor {
  const subject = `${title}: its processor ${quote(processor.name)}`;

  function checked(forage: Forage, when: string, call: () => unknown): void {
    try {
      const result = call();
      if (result instanceof Promise) {
        result.catch(() => undefined);
        throw new InputError("must not be async.");
      }
      requireFinite(forage, "agents");
      requireFinite(forage, "resources");
      requireSoundAgents(forage);
      requireSoundFigures(forage);
    } catch (error) {
      const fault = isInputError(error) ? error.message : `threw ${String(error)}`;
      const place = locate ? `${locate(error)}: ` : "";
      throw new InputError(`${place}${subject}, ${when}, ${fault}`, { cause: error });
    }
  }

  return {
    ...processor,
    setUp(forage, populations, random) {
      checked(forage, "in setUp", () => processor.setUp?.(forage, populations, random));
    },
    run(forage, populations, tick) {
      const when = `in tick ${tick.number}`;
      const books = new Ledger(forage.plan.causes, energyByAccount(forage));
      const watched = { ...watch(processor, forage, tick), ledger: books };
      checked(forage, when, () => processor.run(forage, populations, watched));
      const fault = carryOver(books, forage, tick.ledger);
      if (fault) throw new InputError(`${subject}, ${when}, ${fault}`);
    },
  };
}

/** A tick that refuses what the processor has not declared. */
function watch(processor: AnyProcessor, forage: Forage, tick: Tick): Tick {
  const { events = {}, deaths = [], spawns } = processor;
  const { log, life, nearby } = tick;
  const refuseUnless = (holds: unknown, fault: string): void => {
    if (!holds) throw new InputError(fault);
  };
  const note: typeof log.note = (type, population, row, details) => {
    refuseUnless(type in events, `noted a ${quote(type)}, which is not among its events.`);
    refuseUnless(Number.isInteger(row), "must call log.note(type, population, row, details).");
    refuseUnless(
      plainDetails.safeParse(details).success && !ENGINE_KEYS.some((key) => key in (details ?? {})),
      `gave a ${quote(type)} details that are not plain JSON, or that hold "type" or "substep".`,
    );
    log.note(type, population, row, details);
  };
  const die: typeof life.die = (population, row, cause) => {
    refuseUnless(
      cause === STARVED || deaths.includes(cause),
      `killed by ${quote(cause)}, which is not among its deaths.`,
    );
    refuseUnless(forage.agents.alive[row], "killed an agent that was not alive.");
    return life.die(population, row, cause);
  };
  const spawn: typeof life.spawn = (population, parent, values) => {
    const unknown = Object.keys(values).find((name) => !(name in forage.agents));
    refuseUnless(spawns, "must say spawns: true to call life.spawn.");
    refuseUnless(unknown === undefined, `gave a child ${quote(unknown)}, which is no column.`);
    return life.spawn(population, parent, values);
  };
  const among: typeof nearby.among = (table, key, test, present) => {
    refuseUnless(
      ["agents", "resources"].includes(table) && (!present || ArrayBuffer.isView(present)),
      'must give nearby.among the name "agents" or "resources", and any column itself, as in nearby.among("agents", "all", () => true, agents.alive).',
    );
    return nearby.among(table, key, test, present);
  };
  return {
    ...tick,
    nearby: Object.assign(Object.create(nearby) as typeof nearby, { among }),
    log: Object.assign(Object.create(log) as typeof log, { note }),
    life: Object.assign(Object.create(life) as typeof life, { die, spawn }),
  };
}

function requireFinite(forage: Forage, table: TableName): void {
  const [noun, populations] =
    table === "agents"
      ? ["agent", forage.agentPopulations]
      : ["resource", forage.resourcePopulations];
  for (const { name, spec } of forage.plan.layouts[table]) {
    if (!("type" in spec) || spec.type !== Float64Array) continue;
    const column = numbersOf(forage[table], name);
    for (const { first, end } of populations) {
      for (let row = first; row < end; row++) {
        if (Number.isFinite(column[row])) continue;
        throw new InputError(`left ${noun} ${forage[table].id[row]} with ${name} ${column[row]}.`);
      }
    }
  }
}

function requireSoundAgents({ agents, agentPopulations, config }: Forage): void {
  const refuse = (row: number, fault: string): never => {
    throw new InputError(`left agent ${agents.id[row]} ${fault}.`);
  };
  for (const { first, end } of agentPopulations) {
    for (let row = first; row < end; row++) {
      const energy = agents.energy[row];
      if (energy < 0) refuse(row, `with ${figure(energy)} energy`);
      if (energy > 0 && !agents.alive[row]) refuse(row, "dead with energy. Kill with life.die");
      if (!isInside(config.world, agents.x[row], agents.y[row])) refuse(row, "outside the walls");
    }
  }
}

function requireSoundFigures({ resources, globals, species }: Forage): void {
  const overdrawn = resources.amount.findIndex((units) => units < 0);
  if (overdrawn >= 0) {
    const { id, amount } = resources;
    throw new InputError(`left resource ${id[overdrawn]} with ${amount[overdrawn]} units.`);
  }
  for (const [name, value] of Object.entries(globals)) {
    if (typeof value === "number" && !Number.isFinite(value))
      throw new InputError(`left the global ${quote(name)} at ${value}.`);
  }
  for (const [name, count] of [...species.values()].flatMap((tally) => Object.entries(tally))) {
    if (!Number.isFinite(count))
      throw new InputError(`left the tally ${quote(name)} at ${count}. Is it among its tallies?`);
  }
}

/** Posts the processor's books to the world's, and says how they fail to balance, if they do. */
function carryOver(books: Ledger, forage: Forage, ledger: Ledger): string | undefined {
  for (const [account, statement] of books.statements(energyByAccount(forage)).entries()) {
    const { opening, closing, flows } = statement;
    let posted = 0;
    for (const [cause, flow] of Object.entries(flows)) {
      ledger.post(account, cause, flow);
      posted += flow;
    }
    const slack = BALANCE_TOLERANCE * Math.max(1, opening, closing);
    if (Math.abs(closing - opening - posted) <= slack) continue;
    return (
      `changed the energy of account ${account} by ${figure(closing - opening)} and posted ` +
      `${figure(posted)}. Post each change with ledger.post.`
    );
  }
  return undefined;
}
