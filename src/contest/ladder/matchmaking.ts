import { certaintyOf, informationIn, type Competitor, type Ratings } from "./ratings.ts";

/** More than any rival can offer, so that a new version meets each baseline first. */
const UNMET_BASELINE = 0.26;
/** Keeps a far rival in the running, once the near ones have been met many times. */
const LEAST_INTEREST = 0.002;

export interface Availability {
  mayHost(competitor: Competitor): boolean;
  mayVisit(competitor: Competitor): boolean;
}

/** The least certain bot, with the rival that would tell most about it. Nothing if all may rest. */
export function nextPairing(
  ratings: Ratings,
  availability: Availability,
): [Competitor, Competitor] | undefined {
  const field = ratings.competitors();
  const urgency = (each: Competitor): number => -certaintyOf(each) - each.version.baseline;
  const hosts = field.filter((each) => certaintyOf(each) < 1 && availability.mayHost(each));
  // Of those that have not played, the latest upload has someone waiting for it.
  hosts.sort((a, b) => b.version.id - a.version.id);
  const host = best(hosts, urgency);
  if (!host) return undefined;
  const guests = field.filter((each) => each !== host && availability.mayVisit(each));
  const guest = best(guests, (each) => interestOf(host, each, ratings.matchesBetween(host, each)));
  return guest && [host, guest];
}

function interestOf(host: Competitor, guest: Competitor, matches: number): number {
  const bonus = guest.version.baseline && matches === 0 ? UNMET_BASELINE : 0;
  return (informationIn(host, guest) + LEAST_INTEREST) / (1 + matches / 2) + bonus;
}

function best(among: Competitor[], merit: (each: Competitor) => number): Competitor | undefined {
  const merits = among.map(merit);
  return among.at(merits.indexOf(Math.max(...merits)));
}
