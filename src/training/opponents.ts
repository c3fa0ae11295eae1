import type { Random } from "../core/determinism/random.ts";
import type { Seating } from "../core/encoding.ts";
import { InputError, problemsIn } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { findGame } from "../games/index.ts";
import { functionPlayer } from "../match/function-player.ts";
import { identityOf, type Player } from "../match/player.ts";
import type { Entrant } from "../players/entrant.ts";
import { isBuiltIn, isScript } from "../players/kinds.ts";
import { freezePlayers, hostPlayers } from "../players/load.ts";
import type { PlayerOptions } from "../players/options.ts";
import { fitPolicy } from "../policy/bot.ts";
import type { Opponent } from "./options.ts";
import { readPolicyFolder } from "./policy-folder.ts";

export interface LoadedOpponent {
  player: Player;
  weight: number;
  /** It answers at once and leaves its view as it is, so it needs no promise and no copy. */
  isImmediate: boolean;
}

export async function loadOpponents(
  game: Game,
  seating: Seating,
  mix: readonly Required<Opponent>[],
  options: PlayerOptions,
): Promise<LoadedOpponent[]> {
  const written = mix.map(({ player }) => player);
  const entrants = await freezePlayers(game, written, options);
  const policies = entrants.map((entrant) => policyPlayer(entrant, game, seating));
  const others = entrants.filter((_, i) => !policies[i]);
  const hosted = await hostPlayers(game, others, options);
  const isBuiltInGame = findGame(game.name) === game.original;
  return entrants.map((entrant, i) => ({
    player: policies[i] ?? hosted[others.indexOf(entrant)],
    weight: mix[i].weight,
    isImmediate: policies[i] !== undefined || (isBuiltInGame && isBuiltIn(entrant)),
  }));
}

export function drawOpponent(mix: readonly LoadedOpponent[], random: Random): LoadedOpponent {
  let rest = random() * mix.reduce((sum, { weight }) => sum + weight, 0);
  return mix.find(({ weight }) => (rest -= weight) < 0) ?? mix[mix.length - 1];
}

/** An exported policy is only data, so it can play in this thread, with no process for each world. */
function policyPlayer(entrant: Entrant, game: Game, seating: Seating): Player | undefined {
  try {
    const policy = isScript(entrant) ? readPolicyFolder(entrant.source) : undefined;
    if (!policy) return undefined;
    return { ...functionPlayer(fitPolicy(policy, game, seating)), ...identityOf(entrant) };
  } catch (error) {
    throw new InputError(problemsIn(error, entrant.source));
  }
}
