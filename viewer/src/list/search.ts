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
  const players = [...new Set(listings.flatMap((listing) => listing.players))];
  const tests = [testOfFilter(filter, players), ...testsOfText(text, players)];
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

function testOfFilter({ player, against, result }: MatchFilter, players: readonly string[]): Test {
  if ((player ?? against ?? result) === undefined) return () => true;
  return testOfMeeting(
    player === undefined ? players : [player],
    result,
    against === undefined ? [] : [against],
  );
}

function testsOfText(text: string, players: readonly string[]): Test[] {
  const terms = termsIn(text, players);
  const named = (term?: string): string[] => players.filter((name) => folded(name) === term);
  return terms.flatMap((term, index): Test | [] => {
    const [before, after] = [terms.slice(0, index), terms.slice(index + 1)];
    const outcome = OUTCOME_OF_VERB.get(term);
    const joins = JOINING_WORDS.includes(term) && terms.length > 1;
    if (named(term).length > 0 || !(outcome ?? joins))
      return (listing) => searchedText(listing).includes(term);
    const opponents = named(after.find((next) => !JOINING_WORDS.includes(next)));
    const subjects = outcome ? namedAtEnd(before, players) : named(before.at(-1));
    if (subjects?.length) return testOfMeeting(subjects, outcome, opponents);
    return outcome ? testOfMeeting(namedAtEnd(after, players) ?? players, outcome, []) : [];
  });
}

/** The words of a search, where those of a player's whole name count as one. */
function termsIn(text: string, players: readonly string[]): string[] {
  const names = new Set(players.map(folded));
  const words = folded(text).split(/\s+/).filter(Boolean);
  const terms: string[] = [];
  while (words.length > 0) {
    const last = words.findLastIndex((_, end) => names.has(words.slice(0, end + 1).join(" ")));
    terms.push(words.splice(0, Math.max(last, 0) + 1).join(" "));
  }
  return terms;
}

/** One of `subjects` had the outcome, if there is one, against one of `opponents`, if there are any. */
function testOfMeeting(
  subjects: readonly string[],
  outcome: Outcome | undefined,
  opponents: readonly string[],
): Test {
  return (listing) =>
    listing.players.some(
      (name, seat) =>
        subjects.includes(name) &&
        (outcome === undefined || had(listing, seat, outcome)) &&
        (opponents.length === 0 ||
          listing.players.some((other, place) => place !== seat && opponents.includes(other))),
    );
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
