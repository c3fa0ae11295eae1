// A tuning's result as people read it, in the terminal and in the report.
import { plural } from "../../core/wording.ts";
import { estimateText, grouped, signed } from "../reports/figures.ts";
import type { TuneSummary } from "./summary.ts";

/** First the answer, and then what it rests on. */
export function tuningText(summary: TuneSummary): [string, string] {
  const { elo, error, testPairs, steps, trials, tellingTrials, ranges, matches } = summary;
  const [{ name }] = summary.entrants;
  const search = `${plural(steps, "step")} of search, and ${grouped(matches)} matches in all`;
  if (elo === null || error === null)
    return [
      `${name}'s tuning has not reached its final test.`,
      `These are the best values after ${search}.`,
    ];
  if (tellingTrials === 0) {
    const names = new Intl.ListFormat("en-GB").format(
      ranges.map((range) => `params.${range.name}`),
    );
    return [
      `No change of value made any difference to ${name}, in ${plural(trials, "trial")}.`,
      `Check that it plays, and that it reads ${names}. If it does, try wider ranges or other opponents.`,
    ];
  }
  const grounds = `Against the starting values they measured ${signed(elo)} ± ${Math.round(error)} Elo, in ${plural(testPairs, "pair")} on fresh seeds. That took ${search}.`;
  if (elo - error > 0) return [`${name} is stronger with the tuned values.`, grounds];
  if (elo + error < 0)
    return [`With the tuned values, ${name} loses to its starting ones.`, grounds];
  return [`It is not known yet whether the tuned values make ${name} stronger.`, grounds];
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
