import type { Statement } from "../../core/ledger.ts";
import type { World } from "../../core/world.ts";
import type { MatchOptions } from "../../match/play-match.ts";
import { simulate as run } from "../../match/simulate.ts";
import type { MatchResult } from "../../replay/format.ts";
import { censusOf, groupsOf } from "../../match/census.ts";
import { tidy } from "../statistics/intervals.ts";
import { sum } from "../statistics/pairs.ts";
import type { Survey, TimeSeries } from "./survey.ts";

/** Plays a match that has no players. With `every`, it takes a census at each tick that this divides. */
export async function simulate(
  match: MatchOptions,
  every?: number,
): Promise<{ result: MatchResult; survey: Survey }> {
  const { game, seed, config, preset, substepLimit, record, signal } = match;
  const timeSeries: TimeSeries = { ticks: [], species: {} };
  const watch = (world: World, tick: number): void => {
    if (every && tick % every === 0) addCensus(timeSeries, world, tick);
  };
  const settings = { game, seed, config, preset, ticks: substepLimit, record, signal };
  const { result, census, ledger, world, ticks } = await run({
    ...settings,
    ...(every && { watch }),
  });
  if (every && ticks % every !== 0) addCensus(timeSeries, world, ticks);
  // A scenario may have fewer causes than its game.
  const causes = ledger.length > 0 ? Object.keys(ledger[0].flows) : game.causes;
  const species = Object.entries(census.groups).map(
    ([name, figures], i) =>
      [name, { census: figures, ledger: flowsOf(ledger.slice(i, i + 1), causes) }] as const,
  );
  const survey = {
    census: census.total,
    ledger: flowsOf(ledger, causes),
    ...(species.length > 0 && { species: Object.fromEntries(species) }),
    ...(every && { timeSeries }),
  };
  return { result, survey };
}

function flowsOf(
  accounts: readonly Statement[],
  causes: readonly string[],
): Record<string, number> {
  return Object.fromEntries(
    causes.map((cause) => [cause, sum(accounts.map(({ flows }) => flows[cause]))]),
  );
}

function addCensus({ ticks, species }: TimeSeries, world: World, tick: number): void {
  for (const [name, figures] of groupsOf(censusOf(world))) {
    if (!Object.hasOwn(species, name)) species[name] = {};
    for (const [figure, value] of Object.entries(figures)) {
      const values = (species[name][figure] ??= []);
      while (values.length < ticks.length) values.push(null);
      values.push(tidy(value));
    }
  }
  ticks.push(tick);
}
