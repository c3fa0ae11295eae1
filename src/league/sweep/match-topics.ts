import type { Estimate } from "../statistics/intervals.ts";
import type { SweepPlayer, SweepSummary } from "./measure.ts";
import { keysOf, measuresOf, single, titleOf, type Measure, type Topics } from "./topic.ts";

/** `show` gives a player's name as the titles are to have it. */
export function matchTopics(summary: SweepSummary, show: (name: string) => string): Topics {
  const names = summary.entrants.map(({ name }) => name);
  const byPlayer = (
    what: string,
    of: (player: SweepPlayer) => Estimate | undefined,
    kind: Partial<Measure> = {},
  ): Measure[] =>
    names.map(show).map((name, i) => ({
      title: `${name} ${what}`,
      label: name,
      isShare: false,
      of: ({ players }) => players && of(players[i]),
      ...kind,
    }));
  const wins = byPlayer("wins", ({ winRate }) => winRate, { isShare: true });
  const draws = single("Draws", ({ draws }) => draws, true).measures;
  const results = [
    // A player alone has nobody to beat.
    ...(names.length > 1 ? [{ title: "Win rate", measures: [...wins, ...draws] }] : []),
    single("Turns", ({ turns }) => turns),
    { title: "Score", measures: byPlayer("score", ({ score }) => score) },
  ];
  const causes = keysOf(summary.points.map(({ players }) => players?.[0].ledger));
  const energy = causes.map((key) => ({
    title: titleOf(key),
    measures: byPlayer(key, ({ ledger }) => ledger[key], { key }),
  }));
  const forfeits = byPlayer("forfeits", ({ forfeits: mean }) => ({ mean, low: null, high: null }), {
    isCount: true,
  });
  const seen = forfeits.filter((each) => summary.points.some((point) => each.of(point)?.mean));
  return {
    outcomes: [...(seen.length > 0 ? [{ title: "Forfeits", measures: seen }] : []), ...results],
    traits: [],
    energy,
    species: [],
    columns: { first: measuresOf([...results, ...energy]), later: forfeits },
  };
}
