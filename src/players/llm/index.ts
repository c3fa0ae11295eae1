import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import type { Player } from "../../match/player.ts";
import type { Entrant, Frozen } from "../entrant.ts";
import type { ModelOptions, ModelSettings } from "./settings.ts";

/** Takes `llm:<provider>/<model>`. A relative path in the settings starts at `folder`. */
export function freezeModel(
  source: string,
  folder: string,
  settings: ModelSettings,
  options: ModelOptions,
): Promise<Frozen<unknown>> {
  throw new InputError(`${source}: models are not supported yet.`, {
    cause: { folder, settings, options },
  });
}

export function hostModel(game: Game, entrant: Entrant, options: ModelOptions): Promise<Player> {
  throw new InputError(`${entrant.source}: models are not supported yet.`, {
    cause: { game, options },
  });
}
