// Every kind of player, with what it can do. Other layers ask this table, and do not list the kinds.
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { builtInPlayer } from "../match/function-player.ts";
import type { Player } from "../match/player.ts";
import { scriptMetering, type BotOptions, type Metering } from "./bots/options.ts";
import type { Entrant, PlayerKind } from "./entrant.ts";
import type { PlayerOptions } from "./options.ts";

interface Capabilities {
  /** Who does the thinking. An `author`'s bot takes a core, and the limits for bots apply to it. */
  playedBy: "ergon" | "author" | "provider" | "person";
  /** The same seed gives the same orders, unless the bot goes out of its way. */
  repeatable?: true;
  /** Its hash covers the code of Ergon's that it imports. */
  importsErgon?: true;
  meter?: (options: BotOptions) => Metering;
  /** Each kind loads its own code only when it plays. */
  host: (game: Game, entrant: Entrant, options: PlayerOptions) => Player | Promise<Player>;
}

export const PLAYER_KINDS: Record<PlayerKind, Capabilities> = {
  builtin: {
    playedBy: "ergon",
    repeatable: true,
    host: (game, { content, name }) => builtInPlayer(game, content as string, name),
  },
  script: {
    playedBy: "author",
    repeatable: true,
    importsErgon: true,
    meter: scriptMetering,
    host: async (...given) => (await import("./bots/script/host.ts")).hostScript(...given),
  },
  process: {
    playedBy: "author",
    meter: () => "timed",
    host: async (...given) => (await import("./bots/process/host.ts")).hostProcess(...given),
  },
  wasm: {
    playedBy: "author",
    repeatable: true,
    meter: ({ metering = "counted" }) => metering,
    host: async (...given) => (await import("./bots/wasm/host.ts")).hostWasm(...given),
  },
  llm: {
    playedBy: "provider",
    host: async (game, entrant, { models = {} }) =>
      (await import("./llm/index.ts")).hostModel(game, entrant, models),
  },
  replay: {
    playedBy: "ergon",
    repeatable: true,
    host: async (_game, entrant) => (await import("./replayed.ts")).hostReplayed(entrant),
  },
  human: {
    playedBy: "person",
    host(_game, entrant, { human }) {
      if (human) return human(entrant);
      throw new InputError(
        "A human can play only where there is a page to play on, as in ergon run.",
      );
    },
  },
};

/** The kinds that a worker on another machine can host. */
export const PORTABLE_KINDS = (Object.keys(PLAYER_KINDS) as PlayerKind[]).filter(
  (kind) => !isPerson({ kind }),
);

/** A stored kind may be one that this version of Ergon does not know. */
interface OfKind {
  kind: string;
}

export function isBotFromFiles(player: OfKind): boolean {
  return capabilitiesOf(player)?.playedBy === "author";
}

export function isModel(player: OfKind): boolean {
  return capabilitiesOf(player)?.playedBy === "provider";
}

export function isPerson(player: OfKind): boolean {
  return capabilitiesOf(player)?.playedBy === "person";
}

/** It needs neither a provider nor a person, so it can play any number of turns for nothing. */
export function isProgram(player: OfKind): boolean {
  return !isModel(player) && !isPerson(player);
}

export function isBuiltIn({ kind }: OfKind): boolean {
  return kind === ("builtin" satisfies PlayerKind);
}

export function isScript({ kind }: OfKind): boolean {
  return kind === ("script" satisfies PlayerKind);
}

export function isRepeatable(player: OfKind): boolean {
  return capabilitiesOf(player)?.repeatable ?? false;
}

export function importsErgon(player: OfKind): boolean {
  return capabilitiesOf(player)?.importsErgon ?? false;
}

export function meterOf(player: OfKind, options: BotOptions): Metering | undefined {
  return capabilitiesOf(player)?.meter?.(options);
}

function capabilitiesOf({ kind }: OfKind): Capabilities | undefined {
  return PLAYER_KINDS[kind as PlayerKind];
}
