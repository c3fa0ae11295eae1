import type { Game } from "../../core/game.ts";
import { freezePlayers, type PlayerOptions, type PlayerSpec } from "../load.ts";
import type { ModelPreview } from "./preview.ts";

/** Each model's first prompt, and an estimate for one match. It needs no key, and calls nobody. */
export async function previewModels(
  game: Game,
  players: readonly (string | PlayerSpec)[],
  options: PlayerOptions & { seed: number; config?: unknown },
): Promise<ModelPreview[]> {
  const entrants = await freezePlayers(game, players, options);
  return (await import("./preview.ts")).preview(game, entrants, options);
}
