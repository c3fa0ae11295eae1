// The rows of a folder's list: how they arrive, and how they are sorted.
import type { Listing, ListingBatch } from "../../../src/server/listing.ts";
import { fetchFromErgon, NEEDS_A_HOST } from "../fetching.ts";

export interface Column {
  title: string;
  valueOf(listing: Listing): string | number | undefined;
}

export const COLUMNS: readonly Column[] = [
  { title: "Replay", valueOf: ({ path }) => path },
  { title: "Game", valueOf: ({ game, settings = [] }) => [game, ...settings].join(" ") },
  { title: "Players", valueOf: ({ players }) => players.join(" vs ") },
  { title: "Result", valueOf: resultOf },
  { title: "Turns", valueOf: ({ turns }) => turns },
  { title: "Seed", valueOf: ({ seed }) => seed },
  { title: "Saved", valueOf: ({ modifiedMs }) => modifiedMs },
];

const IN_READING_ORDER = new Intl.Collator("en", { numeric: true });

export function resultOf(listing: Listing): string {
  const { winner, players, reason } = listing;
  return typeof winner === "number"
    ? `${players[winner]} wins (${reason})`
    : resultWithoutWinner(listing);
}

export function resultWithoutWinner({ status, players, reason = "" }: Listing): string {
  if (status === "large") return "too large to sum up";
  if (status === "newer") return "needs a newer Ergon";
  if (status !== "finished") return status;
  return players.length > 1 ? `draw (${reason})` : `ended (${reason})`;
}

export function sorted(
  listings: readonly Listing[],
  title: string,
  descending: boolean,
): Listing[] {
  const column = COLUMNS.find((candidate) => candidate.title === title) ?? COLUMNS[0];
  return listings.toSorted(
    (a, b) => compare(column.valueOf(a), column.valueOf(b)) * (descending ? -1 : 1),
  );
}

export function compare(a: string | number = "", b: string | number = ""): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return IN_READING_ORDER.compare(String(a), String(b));
}

export async function readListings(
  address: string,
  take: (batch: ListingBatch) => void,
): Promise<void> {
  if (location.protocol === "file:") throw new Error(NEEDS_A_HOST);
  const { body } = await fetchFromErgon(address);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    const lines = (unfinished + piece.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) take(JSON.parse(line) as ListingBatch);
  }
}
