import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Params } from "../core/bot.ts";
import { ErrorCollector, InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { sha256Hex } from "../core/determinism/hash.ts";
import { requireOptions } from "../core/schema/options.ts";
import { quote, suggest } from "../core/wording.ts";
import { builtInPlayer } from "../match/function-player.ts";
import type { Player } from "../match/player.ts";
import { BOT_OPTIONS } from "./bots/options.ts";
import type { Entrant, Frozen } from "./entrant.ts";
import { HOSTS } from "./hosts.ts";
import type { ModelSettings } from "./llm/settings.ts";
import { distinctNames, splitName } from "./names.ts";
import type { PlayerOptions } from "./options.ts";
import { splitParams, withParams } from "./params.ts";

export interface PlayerSpec {
  /** As on the command line: `sniper`, `./bot.ts`, `llm:…`, with or without `name=` before it. */
  player: string;
  name?: string;
  /** Where a relative path starts; the working folder if left out. */
  folder?: string;
  /** @internal `file:line`, to put before any error about this player. */
  where?: string;
  /** @internal Its file lies among its rivals', so a sandboxed script may import none beside it. */
  isAmongRivals?: boolean;
  model?: ModelSettings;
  /** For a bot of your own. They go over any that `player` has after a comma. */
  params?: Params;
}

export type { PlayerOptions };

export function specOf(written: string | PlayerSpec): PlayerSpec {
  return typeof written === "string" ? { player: written } : written;
}

/** Players of any kind, ready for `playMatch`. Call `closePlayers` after their last match. */
export async function loadPlayers(
  game: Game,
  specs: readonly (string | PlayerSpec)[],
  options: PlayerOptions = {},
): Promise<Player[]> {
  requireOptions("loadPlayers", options, {
    ...BOT_OPTIONS,
    models: true,
    signal: true,
    human: true,
    inspectPort: true,
  });
  return hostPlayers(game, await freezePlayers(game, specs, options), options);
}

export async function closePlayers(players: readonly Player[]): Promise<void> {
  await Promise.all(players.map(async (player) => player.close?.()));
}

/** Checks and freezes every player, gives each a name of its own, and lists all problems at once. */
export async function freezePlayers(
  game: Game,
  written: readonly (string | PlayerSpec)[],
  options: PlayerOptions,
): Promise<Entrant[]> {
  const specs = written.map((spec) => splitName(specOf(spec), game.botNames));
  const outcomes = await Promise.allSettled(
    specs.map((spec) => freezeVariant(game, spec, options)),
  );
  const frozen = valuesOrThrow(
    outcomes,
    specs.map(({ where }) => where),
  );
  const names = distinctNames(
    specs,
    frozen.map(({ name }) => name),
  );
  return frozen.map((player, i) => ({ ...player, name: names[i] }));
}

/** Makes frozen players ready to play in this thread, and lists all problems at once. */
export async function hostPlayers(
  game: Game,
  entrants: readonly Entrant[],
  options: PlayerOptions,
): Promise<Player[]> {
  const outcomes = await Promise.allSettled(
    entrants.map((entrant) => host(game, entrant, options)),
  );
  try {
    return valuesOrThrow(outcomes, []);
  } catch (error) {
    await closePlayers(
      outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : [])),
    );
    throw error;
  }
}

async function freezeVariant(
  game: Game,
  spec: PlayerSpec,
  options: PlayerOptions,
): Promise<Entrant> {
  const { player, params } = splitParams(spec.player, spec.folder);
  const frozen = await freeze(game, { ...spec, player }, options);
  return withParams({ ...frozen, source: player }, { ...params, ...spec.params });
}

async function freeze(
  game: Game,
  spec: PlayerSpec,
  options: PlayerOptions,
): Promise<Frozen<unknown>> {
  const { player, folder = ".", model, isAmongRivals } = spec;
  const word = player.toLowerCase();
  if (word.startsWith("llm:")) {
    return (await import("./llm/index.ts")).freezeModel(
      player,
      folder,
      model ?? {},
      options.models ?? {},
    );
  }
  if (model)
    throw new InputError(
      `${quote(player)} is not a language model, so it takes no model settings.`,
    );
  if (word.startsWith("replay:"))
    return (await import("./replayed.ts")).freezeReplayed(game, player, folder);
  if (word === "human") return { name: word, kind: "human", hash: sha256Hex(word), content: null };
  const bot = game.botNames.find((name) => name.toLowerCase() === word);
  if (bot) return { name: bot, kind: "builtin", hash: builtInPlayer(game, bot).hash, content: bot };
  if (/[\\/.]|^cmd:/.test(word) || (word !== "" && existsSync(resolve(folder, player)))) {
    return (await import("./bots/freeze.ts")).freezeBot(player, folder, {
      ...options,
      isAmongRivals,
    });
  }
  throw new InputError(
    `${game.name} has no built-in player called ${quote(player)}. ${suggest(player, [...game.botNames, "human"])}\n` +
      "Or give a bot's path, such as ./my-bot.ts, or a model, such as llm:openai/<model>.",
  );
}

/** A kind's host knows the bot alone. Parameters reach it with each seat. */
async function host(game: Game, entrant: Entrant, options: PlayerOptions): Promise<Player> {
  const { name, params, base, ...bot } = entrant;
  const player = await HOSTS[bot.kind](game, { name, ...bot, ...base }, options);
  return params ? { ...withParams(player, params), name } : player;
}

function valuesOrThrow<Value>(
  outcomes: PromiseSettledResult<Value>[],
  places: (string | undefined)[],
): Value[] {
  const problems = new ErrorCollector();
  outcomes.forEach((outcome, i) => {
    if (outcome.status === "rejected") problems.add(outcome.reason, places[i]);
  });
  problems.throwIfAny();
  return outcomes.map((outcome) => (outcome as PromiseFulfilledResult<Value>).value);
}
