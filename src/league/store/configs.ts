// Matches are stored under the hash of their config. A later Ergon may add keys whose defaults
// change nothing, so a config goes on in the form in which it was first stored.
import { isInputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { hashOfConfig, type Plan } from "../plan.ts";

/** A stored config, with the keys that its game has gained since. */
export function inFull(game: Game, config: unknown): unknown {
  try {
    return game.resolveConfig(config);
  } catch (error) {
    if (isInputError(error)) return config;
    throw error;
  }
}

export function withStoredConfigs<OwnPlan extends Plan>(
  plan: OwnPlan,
  stored: readonly unknown[],
  game: Game,
): OwnPlan {
  const forms = new Map(stored.map((config) => [hashOfConfig(inFull(game, config)), config]));
  const inStoredForm = <Holder extends { config: unknown }>(holder: Holder): Holder => ({
    ...holder,
    config: forms.get(hashOfConfig(holder.config)) ?? holder.config,
  });
  if (plan.command !== "sweep") return inStoredForm(plan);
  return { ...plan, points: plan.points.map(inStoredForm) };
}
