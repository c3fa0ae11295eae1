// The report's charts. Each section is left out of a run that has nothing to show in it.
import type { World } from "../../core/world.ts";
import { html, type Markup } from "../../league/reports/markup.ts";
import { section } from "../../league/reports/frame.ts";
import { figuresUnder, groupsOf, titleOf, traitsOf, type Figures } from "../../match/census.ts";
import { histogramOf } from "./histogram.ts";
import { histogramPlot, phasePlot, timePlot, type Line, type Point } from "./plots.ts";
import type { Sample } from "./series.ts";

const MOST_SPECIES_PAIRED = 4;
const MOST_PLOTS = 16;
const RATE_WINDOWS = 60;
const FOOD_COLOUR = 2;

/** One species through the samples. */
export interface Course {
  name: string;
  colour: number;
  figures: Figures[];
}

export interface History {
  samples: Sample[];
  courses: Course[];
  /** The ticks in which settings changed. */
  marks: number[];
}

export function coursesIn(samples: Sample[]): Course[] {
  const bySample = samples.map((sample) => new Map(groupsOf(sample)));
  const names = new Set(bySample.flatMap((groups) => [...groups.keys()]));
  return [...names].map((name, colour) => {
    return { name, colour, figures: bySample.map((groups) => groups.get(name) ?? {}) };
  });
}

export function populationSection({ samples, courses, marks }: History): Markup {
  const lines = courses.map((course) => lineOf(samples, course, "alive"));
  const energy = courses.map((course) => lineOf(samples, course, "meanEnergy", true));
  const foods = Object.keys(samples[0].stocks ?? {}).map((label, i): Line => {
    const points = samples.map(({ tick, stocks = {} }): Point => [tick, stocks[label]]);
    return { label, colour: courses.length + i, points };
  });
  const smaller = [
    foods.length > 0
      ? timePlot({ title: "Food in stock", unit: "units", lines: foods, marks })
      : [],
    "meanEnergy" in courses[0].figures[0]
      ? timePlot({ title: "Mean energy of the living", unit: "energy", lines: energy, marks })
      : [],
  ];
  return section(
    "Populations over time",
    `How many of each species were alive.${marks.length > 0 ? " A dashed line marks a change of settings." : ""}`,
    html`${timePlot({ title: "Alive", unit: "agents", lines, isWide: true, marks })}${grid(smaller.flat())}`,
  );
}

export function phaseSection({ samples, courses }: History): Markup {
  const alive = ({ figures }: Course): number[] => figures.map((each) => each.alive);
  const against = (labels: [string, string], xs: number[], course: Course): Markup =>
    phasePlot(labels, { colour: course.colour, points: alive(course).map((y, i) => [xs[i], y]) });
  const paired = courses.slice(0, MOST_SPECIES_PAIRED);
  const plots = paired.flatMap((first, i) =>
    paired.slice(i + 1).map((second) => against([first.name, second.name], alive(first), second)),
  );
  const food = samples.map(({ stocks = {} }) =>
    Object.values(stocks).reduce((sum, stock) => sum + stock, 0),
  );
  if (food.some(Boolean) && plots.length < 6)
    plots.push(against(["food in stock", paired[0].name], food, paired[0]));
  return sectionOf(
    "Phase plots",
    "One population against another, stronger as time goes on. A loop is a cycle, and an inward spiral a balance.",
    plots,
  );
}

export function turnoverSection({ samples, courses, marks }: History): Markup {
  const windows = Math.max(1, Math.min(RATE_WINDOWS, samples.length - 1));
  const ends = Array.from({ length: windows + 1 }, (_, i) =>
    Math.round((i * (samples.length - 1)) / windows),
  );
  const plots = courses.flatMap(({ name, figures }) => {
    const last = figures[figures.length - 1];
    const keys = [
      "births",
      ...Object.keys(figuresUnder(last, "deaths")).map((cause) => `deaths.${cause}`),
    ];
    const lines = keys.flatMap((key, i): Line | [] => {
      if (!(last[key] > 0)) return [];
      const points = ends.slice(1).map((end, window): Point => {
        const [start, ticks] = [ends[window], samples[end].tick - samples[ends[window]].tick];
        return [samples[end].tick, (figures[end][key] - figures[start][key]) / ticks];
      });
      return { label: key.replace("deaths.", ""), colour: FOOD_COLOUR + i, points };
    });
    return lines.length > 0
      ? timePlot({ title: name, unit: "in a tick", lines, marks, isWide: courses.length === 1 })
      : [];
  });
  return sectionOf(
    "Births and deaths",
    `Rates by cause, as means over at most ${RATE_WINDOWS} stretches of the run.`,
    plots,
  );
}

export function traitSection({ samples, courses, marks }: History, world: World): Markup {
  const traits = courses.flatMap((course) =>
    Object.keys(traitsOf(course.figures[0])).map((trait) => ({ course, trait })),
  );
  const plots = traits.slice(0, MOST_PLOTS).flatMap(({ course, trait }) => {
    const { name, colour, figures } = course;
    const mean = lineOf(samples, course, `traits.${trait}.mean`, true);
    const spreads = figures.map((each) => each[`traits.${trait}.sd`]);
    const lines = [{ ...mean, spreads, label: "mean ± SD" }];
    const histogram = histogramOf(world, name, trait);
    return [
      timePlot({ title: `${name}: ${trait}`, unit: trait, lines, marks }),
      histogram
        ? histogramPlot(histogram, {
            title: `${name} at the end`,
            trait,
            colour,
            founders: mean.points[0][1],
          })
        : html`<p class="card quiet">No ${name} is alive at the end.</p>`,
    ];
  });
  const shown =
    traits.length > MOST_PLOTS ? ` These are the first ${MOST_PLOTS} of ${traits.length}.` : "";
  return sectionOf(
    "Heritable traits",
    `Each trait among the living: over time, and at the end.${shown}`,
    plots,
  );
}

/** For a game whose census counts no living agents. */
export function figureSection({ samples, courses, marks }: History): Markup {
  const keys = [...new Set(courses.flatMap(({ figures }) => Object.keys(figures[0])))];
  const plots = keys.slice(0, MOST_PLOTS).map((key) => {
    const lines = courses.map((course) => lineOf(samples, course, key));
    return timePlot({ title: titleOf(key), unit: "", lines, marks });
  });
  const shown = keys.length > MOST_PLOTS ? `The first ${MOST_PLOTS} figures` : "Each figure";
  return sectionOf("Over time", `${shown} of the game's census.`, plots);
}

/** A mean over the living has a gap where there are none. */
function lineOf(
  samples: Sample[],
  { name, colour, figures }: Course,
  key: string,
  isMean = false,
): Line {
  const points = figures.map((each, i): Point => [
    samples[i].tick,
    isMean && each.alive === 0 ? NaN : each[key],
  ]);
  return { label: name, colour, points };
}

function sectionOf(title: string, note: string, plots: Markup[]): Markup {
  return plots.length > 0 ? section(title, note, grid(plots)) : html``;
}

function grid(plots: Markup[]): Markup {
  return html`<div class="charts">${plots}</div>`;
}
