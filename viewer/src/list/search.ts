// Which rows of a folder's list a filter lets through.
import { oncePer } from "../../../src/core/data.ts";
import type { MatchFilter, Outcome } from "../../../src/replay/addresses.ts";
import type { Listing } from "../../../src/server/listing.ts";
import { folded } from "../names.ts";
import { resultOf } from "./listings.ts";

export interface Search extends MatchFilter {
  /** Words that must all be found in a row. "bomber wins" and its kin name a player's result. */
  text?: string;
}

const VERBS: Record<Outcome, readonly string[]> = {
  win: ["win", "wins", "won", "beat", "beats"],
  loss: ["loss", "losses", "lose", "loses", "lost"],
  draw: ["draw", "draws", "drew", "drawn"],
  forfeit: ["forfeit", "forfeits", "forfeited"],
};
const OUTCOME_OF_VERB = new Map(
  Object.entries(VERBS).flatMap(([outcome, verbs]) =>
    verbs.map((verb) => [verb, outcome as Outcome]),
  ),
);
const JOINING_WORDS = ["vs", "vs.", "against", "to", "by", "with"];

type Test = (listing: Listing) => boolean;

export function filtered(
  listings: readonly Listing[],
  { text = "", ...filter }: Search,
): Listing[] {
  const players = new Set(listings.flatMap((listing) => listing.players));
  const tests = [testOfFilter(filter), ...testsOfText(text, [...players])];
  return listings.filter((listing) => tests.every((test) => test(listing)));
}

function had(
  { status, winner, ranks, forfeited, players }: Listing,
  seat: number,
  outcome: Outcome,
): boolean {
  if (outcome === "forfeit") return forfeited?.[seat] === true;
  if (status !== "finished") return false;
  if (winner === seat) return outcome === "win";
  return outcome === (ranks?.[seat] === 1 && players.length > 1 ? "draw" : "loss");
}

function testOfFilter({ player, against, result }: MatchFilter): Test {
  if ((player ?? against ?? result) === undefined) return () => true;
  return (listing) =>
    listing.players.some(
      (name, seat) =>
        name === (player ?? name) &&
        (result === undefined || had(listing, seat, result)) &&
        (against === undefined || listing.players.toSpliced(seat, 1).includes(against)),
    );
}

function testsOfText(text: string, players: readonly string[]): Test[] {
  const words = folded(text).split(/\s+/).filter(Boolean);
  const names = players.map(folded);
  const tests: Test[] = [];
  words.forEach((word, index) => {
    const isName = names.some((name) => name.split(" ").includes(word));
    const outcome = isName ? undefined : OUTCOME_OF_VERB.get(word);
    if (outcome) {
      const subjects =
        namedAtEnd(words.slice(0, index), players) ?? namedAtEnd(words.slice(index + 1), players);
      tests.push((listing) =>
        listing.players.some(
          (name, seat) => (subjects?.includes(name) ?? true) && had(listing, seat, outcome),
        ),
      );
    } else if (!JOINING_WORDS.includes(word) || words.length === 1) {
      tests.push((listing) => searchedText(listing).includes(word));
    }
  });
  return tests;
}

/** The players whom the last of these words name: in full if any is, and otherwise in part. */
function namedAtEnd(words: readonly string[], players: readonly string[]): string[] | undefined {
  for (let start = 0; start < words.length; start++) {
    const phrase = words.slice(start).join(" ");
    const partly = players.filter((name) => folded(name).includes(phrase));
    const wholly = partly.filter((name) => folded(name) === phrase);
    if (partly.length > 0) return wholly.length > 0 ? wholly : partly;
  }
  return undefined;
}

const searchedText = oncePer((listing: Listing): string => {
  const { path, game, players, seed, settings = [] } = listing;
  return folded([path, game, ...players, resultOf(listing), seed, ...settings].join(" "));
});
