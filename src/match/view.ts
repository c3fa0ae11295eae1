// What a player is told of a match. Every kind of player learns of it only through here.
import type { Game } from "../core/game.ts";
import type { StepResult, World } from "../core/world.ts";
import type { MatchResult, PlayerResult } from "../replay/format.ts";
import type { TurnView } from "./player.ts";

interface Viewer {
  game: Game;
  config: unknown;
  player: number;
}

/** The world as one player may know it, after `last` was played. */
export function turnSeenBy(
  { game, config, player }: Viewer,
  world: World,
  last: StepResult,
): Omit<TurnView, "bankMs"> {
  return {
    turn: world.turn,
    state: game.view(world.snapshot(), player, config),
    events: game.viewEvents(last.events, player, config),
    rejected: last.rejected.filter((rejection) => rejection.player === player),
  };
}

/** A league plays a seed again with the seats changed, so its secrets outlast the match. */
export function resultSeenBy({ game, player }: Viewer, { seed, ...result }: MatchResult): object {
  if (!game.hidesInformation) return result;
  const { hash, detail, players, ...outcome } = result;
  return {
    ...outcome,
    players: players.map((one, seat) => (seat === player ? one : standingOf(one))),
  };
}

/** A crash's words, like a ledger, can tell what a rival saw or did. */
function standingOf({ name, score, rank, forfeit }: PlayerResult): object {
  return { name, score, rank, forfeit: forfeit && { ...forfeit, detail: "" } };
}
