import { plural } from "../../core/wording.ts";
import { signed } from "../reports/figures.ts";
import type { CompareSummary, Evidence } from "./tally.ts";

export const PAIR_OUTCOMES = ["Two losses", "Loss and draw", "Even", "Win and draw", "Two wins"];

export function eloText({ elo, error }: Evidence): string {
  return `${signed(elo)} ± ${Math.round(error)} Elo`;
}

/** The verdict in plain sentences: first the answer, and then what it rests on. */
export function verdictText(summary: CompareSummary): [string, string] {
  const { verdict, pairs, counts, elo, error, test, matches, firstForfeits } = summary;
  const [fresh, old] = summary.entrants.map(({ name }) => name);
  const figures = `${eloText(summary)} after ${plural(pairs, "pair")} of matches`;
  const isAllEven = pairs > 0 && counts[2] === pairs && firstForfeits.length === 0;
  const grounds = isAllEven
    ? `Every pair was even, ${plural(pairs, "pair")} in all: the two play alike, or the seat decides.`
    : `It measured ${figures}.`;
  const broken = firstForfeits.filter(({ count }) => count === matches).map(({ name }) => name);
  if (broken.length > 0) {
    const who = broken.length > 1 ? `Both ${fresh} and ${old}` : broken[0];
    return [
      `${who} forfeited every match, so this says nothing of how well either plays.`,
      grounds,
    ];
  }
  if (verdict === "inconclusive") {
    const open = `It is not known yet whether ${fresh} is better than ${old}.`;
    return [open, pairs > 0 ? grounds : "No pair of matches was finished."];
  }
  if (verdict === "better") {
    // A test from below 0 asks only whether the new one has fallen behind.
    return [`${fresh} is ${test.elo0 < 0 ? "not clearly worse" : "better"} than ${old}.`, grounds];
  }
  const answer = `${fresh} is not better than ${old}`;
  if (elo + error < 0) return [`${answer}: it is worse.`, grounds];
  if (elo <= 0) return [`${answer}.`, grounds];
  return [
    `${answer} by the margin that was tested.`,
    `${grounds} A lower --elo1 finds smaller gains.`,
  ];
}

export function testText({ llr, bounds, test }: CompareSummary): string {
  return (
    `${llr.toFixed(2)} (stops at ${bounds.lower.toFixed(2)} or ${bounds.upper.toFixed(2)}), ` +
    `for a gain of ${test.elo1} against ${test.elo0} ${test.model} Elo`
  );
}
