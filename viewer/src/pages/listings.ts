// The rows of a folder's list: how they arrive, and how they are filtered and sorted.
import type { Listing, ListingBatch } from "../../../src/server/listing.ts";
import { fetchFromErgon } from "../fetching.ts";

export interface Column {
  title: string;
  valueOf(listing: Listing): string | number | undefined;
}

export const COLUMNS: readonly Column[] = [
  { title: "Replay", valueOf: ({ path }) => path },
  { title: "Game", valueOf: ({ game }) => game },
  { title: "Players", valueOf: ({ players }) => players.join(" vs ") },
  { title: "Result", valueOf: resultOf },
  { title: "Turns", valueOf: ({ turns }) => turns },
  { title: "Seed", valueOf: ({ seed }) => seed },
  { title: "Saved", valueOf: ({ modifiedMs }) => modifiedMs },
];

export interface ListView {
  /** Words that must all be found in a row. */
  filter: string;
  /** A column's title. */
  sort: string;
  descending: boolean;
}

const IN_READING_ORDER = new Intl.Collator("en", { numeric: true });

export function resultOf({ status, winner, players, reason = "" }: Listing): string {
  if (status === "large") return "too large to sum up";
  if (status === "newer") return "needs a newer Ergon";
  if (status !== "finished") return status;
  if (typeof winner === "number") return `${players[winner]} wins (${reason})`;
  return players.length > 1 ? `draw (${reason})` : `ended (${reason})`;
}

export function arranged(
  listings: readonly Listing[],
  { filter, sort, descending }: ListView,
): Listing[] {
  const words = filter.toLowerCase().split(/\s+/);
  const column = COLUMNS.find(({ title }) => title === sort) ?? COLUMNS[0];
  return listings
    .filter((listing) => {
      const { path, game, players, seed } = listing;
      const text = [path, game, ...players, resultOf(listing), seed].join(" ").toLowerCase();
      return words.every((word) => text.includes(word));
    })
    .sort((a, b) => compare(column.valueOf(a), column.valueOf(b)) * (descending ? -1 : 1));
}

function compare(a: string | number = "", b: string | number = ""): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return IN_READING_ORDER.compare(String(a), String(b));
}

export async function readListings(take: (batch: ListingBatch) => void): Promise<void> {
  const { body } = await fetchFromErgon("replays");
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    const lines = (unfinished + piece.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) take(JSON.parse(line) as ListingBatch);
  }
}
