// `ergon run --from`: a match that starts as a replay did, and goes its own way from some turn.
import { Option, type Command } from "commander";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { plural } from "../core/wording.ts";
import { loadGame } from "../files/game-module.ts";
import type { Player } from "../match/player.ts";
import { playingOn } from "../match/recorded.ts";
import { isProgram } from "../players/kinds.ts";
import { verifyReplay, type Verdict } from "../replay/verify.ts";
import { scenarioFrom, wholeNumber, type CommonFlags } from "./options.ts";
import { openReplay, withPluginFlag } from "./replay-flags.ts";

export interface PlayOnFlags extends CommonFlags {
  from?: string;
  turn?: number;
  plugin?: string[];
}

/** How a match begins. */
export interface Start {
  game: Game;
  config: unknown;
  preset?: string;
  seed?: number;
  /** Gives a player the opening's orders, if there is one. */
  seat: (player: Player) => Player;
}

export function withPlayOnFlags(command: Command): Command {
  const from = new Option("--from <replay>", "play on from a replay, with its seed and config");
  return withPluginFlag(
    command
      .addOption(from.conflicts(["rules", "preset", "config", "set"]))
      .option(
        "--turn <n>",
        "with --from: the first turn to play anew (default: 0)",
        wholeNumber(0),
      ),
  );
}

export async function startFrom(
  gameName: string,
  players: number,
  flags: PlayOnFlags,
): Promise<Start> {
  const { from, turn, plugin } = flags;
  if (from === undefined) {
    if (turn !== undefined || plugin)
      throw new InputError("--turn and --plugin are for playing on from a replay. Add --from.");
    const { seed, preset } = flags;
    return {
      ...(await scenarioFrom(gameName, flags, players)),
      seed,
      preset,
      seat: (player) => player,
    };
  }
  const { replay, game } = await openReplay(from, { game: gameName, plugin });
  const { header } = replay;
  if (game.name !== (await loadGame(gameName)).name)
    throw new InputError(`${from} is a match of ${header.game}, not of ${gameName}.`);
  if ((flags.seed ?? header.seed) !== header.seed)
    throw new InputError(`${from} has the seed ${header.seed}. Leave out --seed.`);
  if (players !== header.players.length)
    throw new InputError(`${from} has ${plural(header.players.length, "player")}, not ${players}.`);
  requireSoundOpening(from, verifyReplay(replay, game), turn);
  return {
    game,
    config: game.resolveConfig(header.config),
    preset: header.preset,
    seed: header.seed,
    seat: (player) => playingOn(player, replay, turn ?? 0, isProgram(player)),
  };
}

function requireSoundOpening(
  file: string,
  { turn: faulty = Infinity, message }: Verdict,
  turn = 0,
): void {
  if (faulty < turn)
    throw new InputError(`${file}: this replay does not follow the rules: ${message}.`);
}
