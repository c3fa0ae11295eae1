import { InputError, isInputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import type { Player } from "../../match/player.ts";
import type { Entrant, Frozen } from "../entrant.ts";
import { ModelClient } from "./call/client.ts";
import { freeze } from "./freeze.ts";
import type { FrozenModel } from "./model.ts";
import { ModelSession } from "./session.ts";
import type { ModelOptions, ModelSettings } from "./settings.ts";
import { labelOf } from "./source.ts";

/** Takes `llm:<provider>/<model>`. A relative path in the settings starts at `folder`. */
export function freezeModel(
  source: string,
  folder: string,
  settings: ModelSettings,
  options: ModelOptions,
): Promise<Frozen<unknown>> {
  return about(source, () => freeze(source, folder, settings, options));
}

/** Checks this machine's key and the limits, and calls nobody. */
export function hostModel(_: Game, entrant: Entrant, options: ModelOptions): Promise<Player> {
  const { content, ...identity } = entrant;
  return about(entrant.source, () => {
    const model = { ...entrant, content: content as FrozenModel };
    const client = new ModelClient(model, options);
    return {
      ...identity,
      join: (seat) => new ModelSession(seat, model, client, options),
      close: () => client.close(),
    };
  });
}

/** Says in each line of an input error which player it is about. */
async function about<Value>(source: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!isInputError(error)) throw error;
    const label = labelOf(source);
    throw new InputError(error.message.replace(/^(?!--llm )/gm, () => `${label}: `));
  }
}
