import type { Game } from "../core/game.ts";
import { Settings } from "../files/settings/settings.ts";
import type { LeagueOptions } from "./options.ts";

/** A league's config as it was written, to which more can be added before it is checked. */
export function layersOf(
  game: Game,
  { config = {}, configFile, set = [] }: Pick<LeagueOptions, "config" | "configFile" | "set">,
): Settings<unknown> {
  const settings = new Settings(game.schemas.config);
  settings.written = config;
  if (configFile !== undefined) settings.readFile(configFile);
  for (const assignment of set) settings.set(assignment);
  return settings;
}
