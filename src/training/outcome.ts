import type { MatchResult } from "../replay/format.ts";

export interface EpisodeStart {
  world: number;
  /** As in `ergon run --seed`. */
  seed: number;
  /** By learner. */
  seats: readonly number[];
  /** The names, by seat. */
  players: string[];
}

export interface EpisodeEnd extends EpisodeStart {
  turns: number;
  /** The game's own, or else `max-turns` or `forfeit`. */
  reason: string;
  /** The rules ended it. Their own limit on turns counts too, since the match is decided there. */
  terminated: boolean;
  /** It was cut short, by `maxTurns` or because no opponent was left. */
  truncated: boolean;
  /** By learner: from 1 for a win to −1 for last place, and 0 if it was truncated. */
  outcomes: number[];
  /** By learner: the sum of its rewards. */
  returns: number[];
  /** By seat. */
  scores: number[];
  winner: number | null;
  forfeits: { player: number; turn: number; cause: string; detail: string }[];
}

/** A rival who forfeited does not count, so that nobody is rewarded for another's crash. */
export function outcomeOf({ players }: MatchResult, seat: number): number {
  const own = players[seat].rank ?? 0;
  const rivals = players.filter(({ forfeit }, player) => player !== seat && forfeit === null);
  const lead = rivals.reduce((sum, { rank }) => sum + Math.sign((rank ?? 0) - own), 0);
  return rivals.length === 0 ? 0 : lead / rivals.length;
}

export function endOf(start: EpisodeStart, result: MatchResult, returns: number[]): EpisodeEnd {
  const { world, seed, seats } = start;
  const { turns, status, winner, players } = result;
  const reason = status === "finished" ? result.reason : "max-turns";
  const forfeits = players.flatMap(({ forfeit }, player) =>
    forfeit ? { player, ...forfeit } : [],
  );
  // A game of your own may call one of its endings "forfeit" too.
  const truncated = status !== "finished" || (reason === "forfeit" && forfeits.length > 0);
  return {
    world,
    seed,
    seats,
    players: start.players,
    turns,
    reason,
    terminated: !truncated,
    truncated,
    outcomes: seats.map((seat) => outcomeOf(result, seat)),
    returns,
    scores: players.map(({ score }) => score),
    winner,
    forfeits,
  };
}
