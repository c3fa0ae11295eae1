import { isList, isRecord, type Path } from "../core/data.ts";
import { isInputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { shorten } from "../core/wording.ts";
import { findGame } from "../games/index.ts";
import type { Header } from "./format.ts";

const LONGEST_VALUE = 60;

/**
 * The settings in a full config that differ from the preset's or, without one, from the game's
 * defaults. Each reads as `--set` takes it: `time.maxTurns=3`.
 */
export function changedSettings(game: Game, config: unknown, preset?: string): string[] {
  return differences(usualConfig(game, preset), config, []);
}

/** A stored match may name a preset that these rules do not have. */
function usualConfig(game: Game, preset: string | undefined): unknown {
  try {
    return game.resolveConfig(undefined, preset);
  } catch (error) {
    if (preset === undefined || !isInputError(error)) throw error;
    return game.resolveConfig();
  }
}

/** A key that `given` lacks is no change: it was added to the game after the config was stored. */
function differences(usual: unknown, given: unknown, path: Path): string[] {
  if (isRecord(usual) && isRecord(given)) {
    return Object.entries(given).flatMap(([key, value]) =>
      differences(usual[key], value, [...path, key]),
    );
  }
  if (isList(usual) && isList(given) && usual.length === given.length) {
    return given.flatMap((item, index) => differences(usual[index], item, [...path, index]));
  }
  if (usual === given || given === undefined) return [];
  const text = typeof given === "string" ? given : JSON.stringify(given);
  return [`${path.join(".")}=${shorten(text, LONGEST_VALUE)}`];
}

/** All that sets a recorded match apart from one on the newest rules and their defaults. */
export function settingsOf({
  game,
  rulesVersion,
  config,
  preset,
  plugins = [],
  frame,
}: Header): string[] {
  const newest = frame.shapes ? undefined : findGame(game);
  const rules = newest?.rulesVersions.includes(rulesVersion)
    ? newest.withRules(rulesVersion)
    : undefined;
  const changes = rules ? changedSettings(rules, config, preset) : [];
  return [
    ...(newest && newest.rulesVersion !== rulesVersion ? [`rules version ${rulesVersion}`] : []),
    ...(preset === undefined ? [] : [`preset ${preset}`]),
    ...plugins.map((name) => `plug-in ${name}`),
    ...changes.filter((change) => !change.startsWith("plugins=")),
  ];
}
