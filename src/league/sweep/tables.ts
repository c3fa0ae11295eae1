// A sweep's CSV files.
import { mapValues } from "../../core/data.ts";
import { byteOrderMarkFor, csvLines, csvOf, type CsvCell } from "../../files/csv.ts";
import { findGame } from "../../games/index.ts";
import { seriesOf, type PlanOf } from "../plan.ts";
import type { Survey } from "../play/survey.ts";
import type { Records, Tables } from "../reporter.ts";
import { tidy } from "../statistics/intervals.ts";
import type { SweepPoint, SweepSummary } from "./measure.ts";
import { isOfNobody } from "./populations.ts";
import type { Measure } from "./topic.ts";
import { topicsOf } from "./topics.ts";

export const RUNS_FILE = "runs.csv";
export const SERIES_FILE = "series.csv";

/** A row for each point. The columns that a game's first rules have keep their places. */
export function pointsCsv(summary: SweepSummary): string {
  const { first, later } = topicsOf(summary, Infinity).columns;
  const released = releasedKeys(summary);
  const isReleased = ({ key }: Measure): boolean =>
    key === undefined || (released?.includes(key) ?? true);
  const measures = [
    ...first.filter(isReleased),
    ...first.filter((each) => !isReleased(each)),
    ...later,
  ];
  return csvOf(
    summary.points.map((point) => ({
      ...point.values,
      seeds: point.seeds,
      ...Object.fromEntries(measures.flatMap((each) => cellsOf(each, point))),
    })),
  );
}

/** The causes and the census of a built-in game's first rules, if these rules are later ones. */
function releasedKeys({ game: name, rulesVersion }: SweepSummary): string[] | undefined {
  const game = findGame(name);
  if (!game || rulesVersion === game.rulesVersions[0]) return undefined;
  const first = game.withRules(game.rulesVersions[0]);
  return [...first.causes, ...Object.keys(first.create({ seed: 0 }).census().total)];
}

function cellsOf(measure: Measure, point: SweepPoint): [string, CsvCell][] {
  const { title, isCount } = measure;
  const { mean = null, low = null, high = null } = measure.of(point) ?? {};
  if (isCount) return [[title, mean]];
  return [
    [title, mean],
    [`${title} low`, low],
    [`${title} high`, high],
  ];
}

/** One species in one run, at its end or at one tick. */
interface Observation {
  species: string;
  figures: Record<string, number | null | undefined>;
}

/** Tidy data of a sweep of simulations. */
export function simulationTables(records: Records<PlanOf<"sweep">>): Tables {
  const { entrants, every } = records.plan;
  if (entrants.length > 0) return {};
  return {
    [RUNS_FILE]: () => tidyCsv(records, endsOf),
    ...(every && { [SERIES_FILE]: () => tidyCsv(records, samplesOf) }),
  };
}

function endsOf(survey: Survey): Observation[] {
  return Object.entries(survey.species ?? { all: survey }).map(([species, { census, ledger }]) => {
    const flows = Object.entries(ledger).map(([cause, flow]) => [`energy.${cause}`, flow] as const);
    return { species, figures: { ...census, ...Object.fromEntries(flows) } };
  });
}

function samplesOf({ timeSeries = { ticks: [], species: {} } }: Survey): Observation[] {
  return timeSeries.ticks.flatMap((tick, i) =>
    Object.entries(timeSeries.species).map(([species, columns]) => ({
      species,
      figures: { tick, ...mapValues(columns, (values) => values[i]) },
    })),
  );
}

/** Goes over the runs twice, the first time for the header, and holds only one run's rows. */
function* tidyCsv(
  { plan, store }: Records<PlanOf<"sweep">>,
  observe: (survey: Survey) => Observation[],
): Generator<string> {
  const keys = plan.axes.map(({ key }) => key);
  function* runs(): Generator<{ run: CsvCell[]; observations: Observation[] }> {
    for (const [i, series] of seriesOf(plan).entries()) {
      const values = keys.map((key) => plan.points[i].values[key]);
      for (const [{ result, survey }] of store.wholeRounds(series, 0, plan.rounds))
        yield { run: [...values, result.seed], observations: survey ? observe(survey) : [] };
    }
  }

  const [names, found] = [new Set<string>(), new Set<string>()];
  for (const { observations } of runs()) {
    for (const { species, figures } of observations) {
      names.add(species);
      for (const figure in figures) found.add(figure);
    }
  }
  const columns = [...found];
  const header = csvLines([[...keys, "seed", "species", ...columns]]);
  yield byteOrderMarkFor(JSON.stringify([header, plan.axes, ...names])) + header;
  for (const { run, observations } of runs()) {
    yield csvLines(
      observations.map(({ species, figures }) => [
        ...run,
        species,
        ...columns.map((name) => cellOf(figures, name)),
      ]),
    );
  }
}

function cellOf(figures: Observation["figures"], name: string): CsvCell {
  const value = figures[name];
  return typeof value !== "number" || isOfNobody(name, figures.alive) ? null : tidy(value);
}
