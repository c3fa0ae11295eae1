// Holds a plug-in to the rules of the engine, so that a slip in it is an error and never a result.
import * as z from "zod";
import type { Plugin } from "../../../core/contract.ts";
import { mapValues, oncePer } from "../../../core/data.ts";
import { InputError, isInputError } from "../../../core/errors.ts";
import { Ledger } from "../../../core/ledger.ts";
import { parseOrThrow } from "../../../core/schema/problems.ts";
import { figure, quote } from "../../../core/wording.ts";
import type { ColumnSpec, ColumnSpecs } from "../ecs/column.ts";
import type { Describe } from "../events.ts";
import { energyByAccount } from "../views/census.ts";
import { STARVED } from "../world/lifecycle.ts";
import type { Forage } from "../world/live.ts";
import type { ForagePlugin, Part } from "./part.ts";
import { requireSound } from "./plugin-checks.ts";
import { pluginSchema } from "./plugin-schema.ts";
import type { AnyProcessor, Tick } from "./processor.ts";

/** Rounding errors in a sum of energies stay far below this share of it. */
const BALANCE_TOLERANCE = 1e-9;

const plainDetails = z.record(z.string(), z.json().optional()).optional();
const ENGINE_KEYS = ["type", "substep"];

/** Calls a plug-in's code, and makes any failure an input error that says what was running. */
type Attempt = <Result>(what: string, call: () => Result) => Result;

export function guarded({ locate, ...plugin }: Plugin): Part {
  const title = `The plug-in ${quote(plugin.name)}`;
  parseOrThrow(pluginSchema, plugin, title);
  const { components = [], processors = [] } = plugin as ForagePlugin;
  const attempt = attemptFor(title, locate);
  const withGuardedColumns = columnGuard(attempt);
  const ownColumns = new Set(
    [...components, ...processors].flatMap(({ columns = {} }) => Object.keys(columns)),
  );
  return {
    ...plugin,
    components: components.map(withGuardedColumns),
    processors: processors.map((processor) =>
      guardedProcessor(withGuardedColumns(processor), attempt, ownColumns),
    ),
  };
}

function attemptFor(title: string, locate: Plugin["locate"]): Attempt {
  return (what, call) => {
    try {
      const result = call();
      if (!(result instanceof Promise)) return result;
      result.catch(() => undefined);
      throw new InputError("must not be async.");
    } catch (error) {
      const fault = isInputError(error) ? error.message : `threw ${String(error)}`;
      const place = locate ? `${locate(error)}: ` : "";
      throw new InputError(`${place}${title}: ${what}, ${fault}`, { cause: error });
    }
  };
}

/** Two parts share a column by sharing its spec, so each spec is wrapped only once. */
function columnGuard(
  attempt: Attempt,
): <Owner extends { columns?: ColumnSpecs }>(owner: Owner) => Owner {
  const guardedSpec = oncePer((spec: ColumnSpec): ColumnSpec => {
    if (!("listOf" in spec) || typeof spec.inScene !== "function") return spec;
    return {
      ...spec,
      inScene: (item) => attempt("a column, in inScene", () => spec.inScene?.(item)),
    };
  });
  return (owner) => ({ ...owner, columns: mapValues(owner.columns ?? {}, guardedSpec) });
}

function guardedProcessor(
  processor: AnyProcessor,
  attempt: Attempt,
  ownColumns: ReadonlySet<string>,
): AnyProcessor {
  const during = <Result>(moment: string, call: () => Result): Result =>
    attempt(`its processor ${quote(processor.name)}, in ${moment}`, call);
  const change = (forage: Forage, moment: string, call: () => unknown): void => {
    during(moment, call);
    during(moment, () => requireSound(forage, ownColumns));
  };

  return {
    ...processor,
    when: (config) => during("when", () => processor.when?.(config) ?? true),
    events: mapValues(
      processor.events ?? {},
      (describe, type): Describe =>
        (event, agent) =>
          during(`events.${type}`, () => requireText(describe(event, agent))),
    ),
    setUp(forage, populations, random) {
      change(forage, "setUp", () => processor.setUp?.(forage, populations, random));
    },
    run(forage, populations, tick) {
      const moment = `tick ${tick.number}`;
      const books = new Ledger(forage.plan.causes, energyByAccount(forage));
      const watched = { ...watch(processor, forage, tick), ledger: books };
      change(forage, moment, () => processor.run(forage, populations, watched));
      during(moment, () => carryOver(books, forage, tick.ledger));
    },
  };
}

function requireText(description: unknown): string {
  if (typeof description === "string") return description;
  throw new InputError(`must give text, not ${quote(description)}.`);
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

/** Posts the processor's books to the world's, and refuses them if they do not balance. */
function carryOver(books: Ledger, forage: Forage, ledger: Ledger): void {
  for (const [account, statement] of books.statements(energyByAccount(forage)).entries()) {
    const { opening, closing, flows } = statement;
    let posted = 0;
    for (const [cause, flow] of Object.entries(flows)) {
      ledger.post(account, cause, flow);
      posted += flow;
    }
    const slack = BALANCE_TOLERANCE * Math.max(1, opening, closing);
    if (Math.abs(closing - opening - posted) <= slack) continue;
    throw new InputError(
      `changed the energy of account ${account} by ${figure(closing - opening)} and posted ` +
        `${figure(posted)}. Post each change with ledger.post.`,
    );
  }
}
