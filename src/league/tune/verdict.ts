// A tuning's result as people read it, in the terminal and in the report.
import { listed, plural } from "../../core/wording.ts";
import { estimateText, grouped, signed } from "../reports/figures.ts";
import type { TuneSummary } from "./summary.ts";

/** First the answer, and then what it rests on. */
export function tuningText(summary: TuneSummary): [string, string] {
  const { elo, error, gain, testPairs, steps, trials, tellingTrials, ranges, matches } = summary;
  const [{ name }] = summary.entrants;
  const search = `${plural(steps, "step")} of search, and ${grouped(matches)} matches in all`;
  if (elo === null || error === null || gain === null)
    return [
      `${name}'s tuning has not reached its final test.`,
      `These are the best values after ${search}.`,
    ];
  if (tellingTrials === 0) {
    const names = listed(ranges.map((range) => `params.${range.name}`));
    return [
      `No change of value made any difference to ${name}, in ${plural(trials, "trial")}.`,
      `Check that it plays, and that it reads ${names}. If it does, try wider ranges or other opponents.`,
    ];
  }
  const [mean, low, high] = [gain.mean, gain.low ?? -1, gain.high ?? 1].map((share) => 100 * share);
  const grounds =
    `In ${plural(testPairs, "pair")} on fresh seeds, they measured ${signed(elo)} ± ${Math.round(error)} Elo against the starting values, ` +
    `and changed its score against its opponents by ${signed(mean)} percentage points (${signed(low)} to ${signed(high)}). That took ${search}.`;
  return [answerOf(name, elo - error > 0 || low > 0, elo + error < 0 || high < 0), grounds];
}

/** Either half of the final test may show a gain or a loss. */
function answerOf(name: string, gains: boolean, loses: boolean): string {
  if (gains && loses)
    return `With the tuned values, ${name} is stronger against some players and weaker against others.`;
  if (gains || loses) return `${name} is ${gains ? "stronger" : "weaker"} with the tuned values.`;
  return `It is not known yet whether the tuned values make ${name} stronger.`;
}

export function valueRows({ ranges, start, best }: TuneSummary): string[][] {
  return [
    ["Parameter", "Range", "Start", "Best"],
    ...ranges.map(({ name, from, to }) => [
      name,
      `${from} to ${to}`,
      String(start[name]),
      String(best[name]),
    ]),
  ];
}

export function opponentRows({ against }: TuneSummary): string[][] {
  return [
    ["Score against", "Pairs", "With the start", "With the best"],
    ...against.map(({ name, pairs, start, best }) => [
      name,
      grouped(pairs),
      estimateText(start, true),
      estimateText(best, true),
    ]),
  ];
}

/** The bot with its best values, as any command takes it. */
export function tunedPlayer({ entrants: [{ source, params }], best }: TuneSummary): string {
  const list = (values = {}): string =>
    Object.entries(values)
      .map(([key, value]) => `,${key}=${String(value)}`)
      .join("");
  const all = list({ ...params, ...best });
  if (/^cmd[,:]/i.test(source)) return source.replace(/^cmd[^:]*/i, () => `cmd${all}`);
  return (
    source.slice(0, source.length - (source.endsWith(list(params)) ? list(params).length : 0)) + all
  );
}
