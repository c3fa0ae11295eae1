import type { Bot } from "../core/bot.ts";
import type { Counted, GameEvent } from "../core/contract.ts";
import { isList, isRecord } from "../core/data.ts";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { requireOptions, type KeysOf } from "../core/schema/options.ts";
import type { MatchResult } from "../replay/format.ts";
import { builtInPlayer, functionPlayer } from "./function-player.ts";
import { Match, type MatchSettings } from "./match.ts";
import type { Player } from "./player.ts";

export interface MatchOptions<
  Config = unknown,
  State = Counted,
  Orders = unknown,
  Event = GameEvent,
> extends Omit<MatchSettings, "control"> {
  game: Game<Config, State, Orders, Event>;
  /** By seat: a built-in bot's name, a bot function, or a player from `loadPlayers`. */
  players: readonly (string | Player | NoInfer<Bot<Config, State, Orders, Event>>)[];
}

const MATCH_OPTIONS: KeysOf<MatchOptions> = {
  game: true,
  players: true,
  seed: true,
  config: true,
  preset: true,
  limits: true,
  record: true,
  watch: true,
  onTurn: true,
  substepLimit: true,
  signal: true,
};

/** Plays a match to its end. A forfeit or a failed service is a result; bad input is an error. */
export async function playMatch<Config, State extends Counted, Orders, Event extends GameEvent>(
  options: MatchOptions<Config, State, Orders, Event>,
): Promise<MatchResult> {
  requireOptions("playMatch", options, MATCH_OPTIONS);
  const game = options.game as Game;
  if (!isRecord(game) || !isList(options.players)) {
    throw new InputError(
      "playMatch takes a game, such as duel or one from loadGame, and a list of players.",
    );
  }
  if (options.substepLimit !== undefined && options.players.length > 0) {
    throw new InputError("substepLimit is for a simulation, which has no players.");
  }
  const players = options.players.map((player) => {
    if (typeof player === "string") return builtInPlayer(game, player);
    return typeof player === "function" ? functionPlayer(player as Bot) : player;
  });
  return new Match(game, players, options).play();
}
