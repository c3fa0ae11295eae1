// The addresses by which a report links to the viewer. They are relative to a league's folder and
// differ only in their query, so they work the same on Ergon's server and on a static host.

export const OUTCOMES = ["win", "loss", "draw", "forfeit"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Which of a folder's matches to list. Names are matched exactly. */
export interface MatchFilter {
  player?: string;
  /** Another player in the same match. */
  against?: string;
  /** How it went for `player` or, without one, for anybody. */
  result?: Outcome;
}

export function matchListAddress({ player, against, result }: MatchFilter): string {
  const given = Object.entries({ player, against, result }).flatMap<[string, string]>(
    ([key, value]) => (value === undefined ? [] : [[key, value]]),
  );
  return `./?${new URLSearchParams(given).toString()}`;
}

/** `path` is from the folder, with forward slashes. */
export function replayAddress(path: string, turn?: number): string {
  const query = path.split("/").map(encodeURIComponent).join("/");
  return `./?replay=${query}${turn === undefined ? "" : `#turn=${turn}`}`;
}
