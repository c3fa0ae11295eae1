import type { Counted, GameEvent, GameRules } from "../contract.ts";
import { isRecord } from "../data.ts";
import { InputError } from "../errors.ts";
import { buildGame, type Game } from "../game.ts";
import { parseOrThrow } from "../schema/problems.ts";
import { guarded, type AnyRules, type Locate } from "./guard.ts";
import { rulesSchema } from "./schemas.ts";

/** Shared by every copy of this module, since a game's bundle holds its own. */
const RULES = Symbol.for("ergon.rules");

/** Makes a game of your own. Rules that break the contract throw an `InputError` as they do so. */
export function defineGame<
  Config,
  State extends Counted,
  Orders,
  const Cause extends string,
  Event extends GameEvent = GameEvent,
  Live extends Counted = State,
>(rules: GameRules<Config, State, Orders, Event, Cause, Live>): Game<Config, State, Orders, Event> {
  parseOrThrow(rulesSchema, rules, "defineGame");
  requireEarlier(rules as unknown as AnyRules);
  const game = buildGame(guarded(rules as unknown as AnyRules, () => rules.name));
  return Object.assign(game, { [RULES]: rules }) as unknown as Game<Config, State, Orders, Event>;
}

function requireEarlier({ name, rulesVersion, earlierRules = [] }: AnyRules): void {
  const versions = earlierRules.map((earlier) => earlier.rulesVersion);
  const areEarlier = versions.every(
    (version, i) => version < rulesVersion && versions.indexOf(version) === i,
  );
  if (areEarlier && earlierRules.every((earlier) => earlier.name === name)) return;
  throw new InputError(
    `defineGame: each of earlierRules must be named "${name}", and have a rulesVersion of its own below ${rulesVersion}.`,
  );
}

/** The game that a module exports, with errors that name their place; undefined if it is none. */
export function adoptGame(exported: unknown, locate: Locate): Game | undefined {
  if (!isRecord(exported) || typeof exported.resolveConfig !== "function") return undefined;
  const { [RULES]: rules } = exported as { [RULES]?: AnyRules };
  return rules ? buildGame(guarded(rules, locate)) : (exported as unknown as Game);
}
