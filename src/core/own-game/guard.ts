// Holds a game of your own to the contract, so that a slip in it is an error and never a result.
import type * as z from "zod";
import { check } from "../schema/check.ts";
import { MAX_TURNS } from "../clock.ts";
import type { Counted, GameEvent, GameRules, Setup, Turn } from "../contract.ts";
import { mapValues } from "../data.ts";
import { InputError, isInputError } from "../errors.ts";
import { describeProblem, findProblems } from "../schema/problems.ts";
import { figure, plural, quote } from "../wording.ts";
import { eventsSchema, numbersSchema, RESULTS } from "./schemas.ts";
import { strictly } from "./strict.ts";

export type AnyRules = GameRules<unknown, Counted, unknown, GameEvent, string, Counted>;

/** Says where the game is written: as `file:line`, if a thrown error's stack tells. */
export type Locate = (thrown?: unknown) => string;

type Complain = (cause: string) => never;

/** Rounding errors in a ledger stay far below this share of its largest figure. */
const BALANCE_TOLERANCE = 1e-6;

export function guarded(written: AnyRules, locate: Locate): AnyRules {
  const complain: Complain = (cause) => {
    throw new InputError(`${locate()}: ${cause}`);
  };
  const rules = withCheckedCalls(written, locate, complain);
  const withPlugins = rules.withPlugins?.bind(rules);
  const seated = new WeakMap<Counted, number>();
  const seat = (live: Counted, { players }: Setup<unknown>): Counted => {
    seated.set(live, players);
    return live;
  };
  return {
    ...rules,
    earlierRules: written.earlierRules?.map((earlier) => guarded(earlier, locate)),
    encodings: written.encodings?.map((encoding) =>
      withCheckedCalls(encoding, locate, complain, "encoding."),
    ),
    ...(withPlugins && { withPlugins: (plugins) => guarded(withPlugins(plugins), locate) }),
    config: strictly(rules.config),
    orders: strictly(rules.orders),
    create(setup, random) {
      const live = rules.create(setup, random);
      const state = rules.snapshot?.(live, setup.config) ?? live;
      requireResult("create", rules.state, state, complain);
      if (live.turn !== 0) complain(`create must give a turn of 0, not ${quote(live.turn)}.`);
      return seat(live, setup);
    },
    restore: (state, setup) => seat(rules.restore?.(state, setup) ?? state, setup),
    step: (live, orders, turn) => checkedStep(rules, live, orders, turn, complain),
    scores(live, config) {
      const scores = rules.scores(live, config);
      requireResult("scores", numbersSchema, scores, complain);
      requireOneEach("scores", scores, seated.get(live) ?? 0, complain);
      return scores;
    },
    ending(live, config) {
      const reason: unknown = rules.ending(live, config);
      if (reason === null || (typeof reason === "string" && reason !== "")) return reason;
      return complain(
        `ending must give a reason such as "turn-limit", or null, not ${quote(reason)}.`,
      );
    },
  };
}

function withCheckedCalls<Parts extends object>(
  parts: Parts,
  locate: Locate,
  complain: Complain,
  prefix = "",
): Parts {
  const checked = mapValues(parts as Record<string, unknown>, (part, key) => {
    if (typeof part !== "function") return part;
    const name = prefix + key;
    return (...args: unknown[]): unknown => {
      try {
        const result: unknown = Reflect.apply(part, parts, args);
        if (result instanceof Promise) {
          result.catch(() => undefined);
          complain(`${name} must not be async.`);
        }
        if (RESULTS[name]) requireResult(name, RESULTS[name], result, complain);
        return result;
      } catch (error) {
        if (isInputError(error)) throw error;
        throw new InputError(`${locate(error)}: ${name} threw ${String(error)}`, { cause: error });
      }
    };
  });
  return checked as Parts;
}

function checkedStep(
  rules: AnyRules,
  live: Counted,
  orders: readonly unknown[],
  turn: Turn<unknown>,
  complain: Complain,
): GameEvent[] {
  const number = live.turn;
  if (number >= MAX_TURNS)
    complain(`ending gave no reason within the limit of ${MAX_TURNS} turns.`);
  const given = rules.step(live, orders, turn);
  const events = typeof given === "function" ? given() : given;
  if (!Array.isArray(events))
    complain(`step must change its world and return a list of events, not ${quote(events)}.`);
  requireResult("step", eventsSchema, events, complain);
  if (live.turn !== number) complain("step must leave turn as it is: Ergon counts it up.");
  const energy = rules.energy(live, turn.config);
  requireOneEach("energy", energy, turn.players, complain);
  turn.ledger.statements(energy).forEach(({ opening, closing, flows }, account) => {
    const figures = [opening, ...Object.values(flows)];
    const expected = figures.reduce((sum, flow) => sum + flow);
    const scale = Math.max(1, ...figures.map(Math.abs));
    if (Math.abs(expected - closing) <= BALANCE_TOLERANCE * scale) return;
    complain(
      `after turn ${number}, energy gives ${figure(closing)} for account ${account} and the ledger ` +
        `comes to ${figure(expected)}. Post each change with turn.ledger.post.`,
    );
  });
  return events;
}

function requireResult(name: string, schema: z.ZodType, result: unknown, complain: Complain): void {
  if (check(schema, result).success) return;
  const [{ path, reason }] = findProblems(schema, result);
  complain(`in what ${name} gave, ${describeProblem({ path: ["result", ...path], reason })}`);
}

/** A simulation has no players, and as many accounts as it likes. */
function requireOneEach(name: string, list: number[], players: number, complain: Complain): void {
  if (players === 0 || list.length === players) return;
  complain(`${name} must give ${plural(players, "number")}, one per player, not ${list.length}.`);
}
