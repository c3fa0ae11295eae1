import type { Game } from "../core/game.ts";

export interface ConfigSources {
  /** A YAML or JSON file. */
  file?: string;
  /** Each is `key.path=value`, and goes over the file. */
  set?: readonly string[];
}

/** A game's full config, from its defaults, a file and single keys. */
export async function loadConfig<Config>(
  game: Pick<Game<Config>, "schemas" | "resolveConfig">,
  { file, set = [] }: ConfigSources,
): Promise<Config> {
  if (file === undefined && set.length === 0) return game.resolveConfig();
  const { Settings } = await import("./settings/settings.ts");
  const settings = new Settings(game.schemas.config);
  if (file !== undefined) settings.readFile(file);
  for (const assignment of set) settings.set(assignment);
  return game.resolveConfig(settings.resolve());
}
