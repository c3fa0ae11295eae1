// Every kind of player, with what it can do. Other layers ask this table, and do not list the kinds.
import { scriptMetering, type BotOptions, type Metering } from "./bots/options.ts";
import type { PlayerKind } from "./entrant.ts";

interface Capabilities {
  /** Who does the thinking. An `author`'s bot takes a core, and the limits for bots apply to it. */
  playedBy: "ergon" | "author" | "provider" | "person";
  /** The same seed gives the same orders, unless the bot goes out of its way. */
  repeatable?: true;
  /** Its hash covers the code of Ergon's that it imports. */
  importsErgon?: true;
  meter?: (options: BotOptions) => Metering;
}

const PLAYER_KINDS: Record<PlayerKind, Capabilities> = {
  builtin: { playedBy: "ergon", repeatable: true },
  script: { playedBy: "author", repeatable: true, importsErgon: true, meter: scriptMetering },
  process: { playedBy: "author", meter: () => "timed" },
  wasm: { playedBy: "author", repeatable: true, meter: ({ metering = "counted" }) => metering },
  llm: { playedBy: "provider" },
  replay: { playedBy: "ergon", repeatable: true },
  human: { playedBy: "person" },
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
