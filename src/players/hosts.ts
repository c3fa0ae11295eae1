import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { builtInPlayer } from "../match/function-player.ts";
import type { Player } from "../match/player.ts";
import type { Entrant, PlayerKind } from "./entrant.ts";
import type { PlayerOptions } from "./options.ts";

type Host = (game: Game, entrant: Entrant, options: PlayerOptions) => Player | Promise<Player>;

/** What makes each kind of entrant ready to play. A kind's code is loaded only when it does. */
export const HOSTS: Record<PlayerKind, Host> = {
  builtin: (game, { content, name }) => builtInPlayer(game, content as string, name),
  script: async (...given) => (await import("./bots/script/host.ts")).hostScript(...given),
  process: async (...given) => (await import("./bots/process/host.ts")).hostProcess(...given),
  wasm: async (...given) => (await import("./bots/wasm/host.ts")).hostWasm(...given),
  llm: async (game, entrant, { models = {} }) =>
    (await import("./llm/index.ts")).hostModel(game, entrant, models),
  replay: async (_game, entrant) => (await import("./replayed.ts")).hostReplayed(entrant),
  human(_game, entrant, { human }) {
    if (human) return human(entrant);
    throw new InputError(
      "A human can play only where there is a page to play on, as in ergon run.",
    );
  },
};
