// What a tournament shows, in one sentence that claims no more than the intervals bear out.
import { percent } from "../reports/figures.ts";
import { abbreviator, listOfNames } from "../reports/names.ts";
import { isRated, shareOf } from "./scoreboard.ts";
import type { TournamentSummary } from "./standings.ts";

const LONGEST_NAME = 40;

type Show = (name: string) => string;

export function headlineOf(summary: TournamentSummary): string {
  if (summary.matches === 0)
    return summary.seats > 2 ? "No table finished a seed." : "No pair of matches was finished.";
  const show = abbreviator(
    summary.standings.map(({ name }) => name),
    LONGEST_NAME,
  );
  return (summary.schedule === "gauntlet" ? gauntletText : leaderText)(summary, show);
}

function leaderText({ standings, complete }: TournamentSummary, show: Show): string {
  const [first, ...rest] = standings.filter(isRated);
  const level = standings.filter(({ rank }) => rank === 1).map(({ name }) => show(name));
  const close = rest
    .filter(({ rank, high }) => rank > 1 && high >= first.low)
    .map(({ name }) => show(name));
  const others = close.length > 1 ? `those of ${listOfNames(close, "other")}` : `${close[0]}'s`;
  if (level.length > 1) {
    const caveat = close.length > 0 ? `, and their intervals overlap ${others}` : "";
    return `${listOfNames(level, "player")} are level${caveat}.`;
  }
  const caveat = close.length > 0 ? `, but its interval overlaps ${others}` : "";
  return `${show(first.name)} ${complete ? "comes first" : "leads so far"}${caveat}.`;
}

function gauntletText(
  { entrants: [{ name }], standings, headToHead, complete }: TournamentSummary,
  show: Show,
): string {
  const own = standings.find((standing) => standing.name === name);
  const meetings = headToHead.filter((meeting) => meeting.name === name && isRated(meeting));
  const clause = (verb: string, holds: (low: number, high: number) => boolean): string[] => {
    const names = meetings
      .filter(({ low = 0, high = 1 }) => holds(low, high))
      .map(({ opponent }) => show(opponent));
    return names.length > 0 ? [`${verb} ${listOfNames(names, "opponent")}`] : [];
  };
  const clauses = [
    ...clause("beats", (low) => low > 0.5),
    ...clause("loses to", (_, high) => high < 0.5),
    ...clause("is too close to call against", (low, high) => low <= 0.5 && high >= 0.5),
  ];
  const scores = `${show(name)} scores ${percent(own && shareOf(own))} in its gauntlet${complete ? "" : " so far"}`;
  return `${scores}: it ${clauses.join("; it ")}.`;
}
