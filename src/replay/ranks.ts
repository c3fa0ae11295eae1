export interface Standing {
  score: number;
  /** Infinity for a player who never forfeited. */
  turnsLasted: number;
}

/** Ranks from 1. Lasting longer comes before any score, and those who forfeit together tie. */
export function ranksOf(standings: readonly Standing[], drawMargin: number): number[] {
  const beats = (a: Standing, b: Standing): boolean =>
    a.turnsLasted > b.turnsLasted || (a.turnsLasted === Infinity && a.score > b.score + drawMargin);
  return standings.map((own) => 1 + standings.filter((other) => beats(other, own)).length);
}

/** The one player in first place. A player alone who forfeits has not won. */
export function winnerOf(standings: readonly Standing[], ranks: readonly number[]): number | null {
  const first = ranks.indexOf(1);
  if (first < 0 || ranks.lastIndexOf(1) !== first) return null;
  return standings.length === 1 && standings[0].turnsLasted < Infinity ? null : first;
}
