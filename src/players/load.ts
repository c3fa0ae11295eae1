import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { ErrorCollector, InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { sha256Hex } from "../core/determinism/hash.ts";
import { requireOptions } from "../core/schema/options.ts";
import { quote, suggest } from "../core/wording.ts";
import { builtInPlayer } from "../match/function-player.ts";
import type { Player } from "../match/player.ts";
import { BOT_OPTIONS, type BotOptions } from "./bots/options.ts";
import type { Entrant, Frozen } from "./entrant.ts";
import type { ModelOptions, ModelSettings } from "./llm/settings.ts";
import { distinctNames, splitName } from "./names.ts";

export interface PlayerSpec {
  /** As on the command line: `sniper`, `./bot.ts`, `llm:…`, with or without `name=` before it. */
  player: string;
  name?: string;
  /** Where a relative path starts; the working folder if left out. */
  folder?: string;
  /** @internal `file:line`, to put before any error about this player. */
  where?: string;
  model?: ModelSettings;
}

export interface PlayerOptions extends BotOptions {
  models?: ModelOptions;
  /** Ends a bot's build that is still running. */
  signal?: AbortSignal;
  /** Gives a person a seat. Without it, `human` is refused. */
  human?: (entrant: Entrant) => Player | Promise<Player>;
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
  const specs = written.map((spec) =>
    splitName(typeof spec === "string" ? { player: spec } : spec),
  );
  const outcomes = await Promise.allSettled(specs.map((spec) => freeze(game, spec, options)));
  const frozen = valuesOrThrow(
    outcomes,
    specs.map(({ where }) => where),
  );
  const names = distinctNames(
    specs,
    frozen.map(({ name }) => name),
  );
  return frozen.map((player, i) => ({ ...player, name: names[i], source: specs[i].player }));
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

async function freeze(
  game: Game,
  spec: PlayerSpec,
  options: PlayerOptions,
): Promise<Frozen<unknown>> {
  const { player, folder = ".", model } = spec;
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
  if (word === "human") return { name: word, kind: "human", hash: sha256Hex(word), content: null };
  const bot = game.botNames.find((name) => name.toLowerCase() === word);
  if (bot) return { name: bot, kind: "builtin", hash: builtInPlayer(game, bot).hash, content: bot };
  if (/[\\/.]|^cmd:/.test(word) || (word !== "" && existsSync(resolve(folder, player)))) {
    return (await import("./bots/index.ts")).freezeBot(player, folder, options);
  }
  throw new InputError(
    `${game.name} has no built-in player called ${quote(player)}. ${suggest(player, [...game.botNames, "human"])}\n` +
      "Or give a bot's path, such as ./my-bot.ts, or a model, such as llm:openai/<model>.",
  );
}

async function host(game: Game, entrant: Entrant, options: PlayerOptions): Promise<Player> {
  switch (entrant.kind) {
    case "builtin":
      return builtInPlayer(game, entrant.content as string, entrant.name);
    case "script":
    case "process":
      return (await import("./bots/index.ts")).hostBot(game, entrant, options, options.signal);
    case "llm":
      return (await import("./llm/index.ts")).hostModel(game, entrant, options.models ?? {});
    case "human":
      if (options.human) return options.human(entrant);
      throw new InputError(
        "A human can play only where there is a page to play on, as in ergon run.",
      );
  }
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
