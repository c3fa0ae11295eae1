// The rules, plug-ins and config that a league's options ask for.
import { requireSeats, type Game } from "../core/game.ts";
import type { ConfigSources } from "../files/config.ts";
import { givenGame } from "../files/game-module.ts";
import { gameFor, loadScenario, type ScenarioSources } from "../files/scenario.ts";
import type { LeagueOptions } from "./options.ts";
import { planIn } from "./store/folder.ts";

export function layersOf({
  preset,
  config,
  configFile,
  set,
}: Partial<LeagueOptions>): ConfigSources {
  return { preset, config, file: configFile, set };
}

type Wishes = Omit<LeagueOptions, "players">;

export async function gameOf(options: Wishes): Promise<Game> {
  return gameFor(...(await sourcesOf(options)));
}

/** The game with its full config, which is checked for matches of so many players. */
export async function scenarioOf(
  options: Wishes,
  players: number,
): Promise<{ game: Game; config: unknown }> {
  const [base, sources] = await sourcesOf(options);
  requireSeats(base, players);
  return loadScenario(base, { ...sources, players, warn: options.onNotice });
}

async function sourcesOf(options: Wishes): Promise<[Game, ScenarioSources]> {
  const base = await givenGame(options.game);
  const rules = options.rules ?? rulesToContinue(base, options.out);
  return [base, { ...layersOf(options), rules, folder: options.configFolder }];
}

/** A folder keeps its own version, unless the caller has picked one with `withRules`. */
function rulesToContinue(game: Game, out: string | undefined): number | undefined {
  if (out === undefined || game.rulesVersion !== game.original.rulesVersion) return undefined;
  const stored = planIn(out)?.game;
  const isAtHand = stored?.name === game.name && game.rulesVersions.includes(stored.rulesVersion);
  return isAtHand ? stored.rulesVersion : undefined;
}
