import type { Game } from "../../core/game.ts";
import type { StepResult } from "../../core/world.ts";
import { turnSeenBy } from "../../match/view.ts";
import type { Tokens } from "../../replay/model-record.ts";
import type { Entrant } from "../entrant.ts";
import { isModel } from "../kinds.ts";
import { costOf, plainTokens, tokensIn, TYPICAL_OUTPUT_TOKENS } from "./call/reply.ts";
import type { FrozenModel } from "./model.ts";
import { NEWEST_PROMPT } from "./prompt-versions.ts";
import { systemPrompt, turnPrompt, type Place } from "./prompt.ts";

const MOST_TURNS_REHEARSED = 1000;

/** What one model would be asked in a match, and roughly what that would take. */
export interface ModelPreview {
  name: string;
  player: number;
  system: string;
  /** Of the first turn. */
  prompt: string;
  /** One call for each turn of a match in which nobody gives orders. */
  calls: number;
  /** That match was still going on, so the estimate covers only its first `calls` turns. */
  unfinished: boolean;
  tokens: Tokens;
  /** In US dollars, or null when the price is unknown. */
  cost: number | null;
}

/** Of each model among the entrants, or of the one that `only` names. */
export function preview(
  game: Game,
  entrants: readonly Entrant[],
  match: { seed: number; config?: unknown },
  only?: string,
): ModelPreview[] {
  const config = game.resolveConfig(match.config);
  return entrants.flatMap(({ name, kind, content }, player) => {
    if (!isModel({ kind }) || name !== (only ?? name)) return [];
    const frozen = content as FrozenModel;
    const place = { game, config, player, version: NEWEST_PROMPT };
    const system = systemPrompt(place, frozen.model.instructions);
    const { prompts, unfinished } = rehearse(place, match.seed, entrants.length);
    const calls = prompts.length;
    const output = Math.min(TYPICAL_OUTPUT_TOKENS, frozen.model.maxOutputTokens ?? Infinity);
    const tokens = plainTokens(calls * tokensIn(system) + tokensIn(...prompts), calls * output);
    const cost = costOf({ tokens }, frozen);
    return [{ name, player, system, prompt: prompts[0], calls, unfinished, tokens, cost }];
  });
}

/** Each turn's prompt, in a match in which nobody gives orders. */
function rehearse(
  place: Place,
  seed: number,
  players: number,
): { prompts: string[]; unfinished: boolean } {
  const world = place.game.create({ seed, config: place.config, players });
  const prompts: string[] = [];
  let last: StepResult = { events: [], rejected: [] };
  do {
    prompts.push(turnPrompt(place, turnSeenBy(place, world, last), {}));
    last = world.step(Array.from({ length: players }, () => ({})));
  } while (world.ending() === null && prompts.length < MOST_TURNS_REHEARSED);
  return { prompts, unfinished: world.ending() === null };
}
