// The list of a folder, as the server sends it. The page imports these types.
import type { MatchResult } from "../replay/format.ts";

/** One row in the list. What has an entry for each player is in the order of the seats. */
export interface Listing {
  /** From the folder, with forward slashes. */
  path: string;
  modifiedMs: number;
  status: MatchResult["status"] | "unfinished" | "broken" | "newer" | "large";
  game?: string;
  seed?: number;
  /** What sets the match apart from one on the game's defaults, such as `time.maxTurns=3`. */
  settings?: string[];
  players: string[];
  scores?: number[];
  ranks?: (number | null)[];
  forfeited?: boolean[];
  winner?: number | null;
  reason?: string;
  turns?: number;
}

/** The list comes as JSON Lines, newest first, so that the page can fill while files are read. */
export interface ListingBatch {
  listings: Listing[];
  filesLeft: number;
}
