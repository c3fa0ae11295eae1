import type { Estimate } from "../statistics/intervals.ts";
import type { SweepPoint, SweepSummary } from "./measure.ts";
import { isTrait, type PopulationFigures } from "./populations.ts";
import { keysOf, titleOf, type Measure, type Topic, type Topics } from "./topic.ts";

/** Something that can be read off the whole world, or off one species. */
interface Figure extends Pick<Measure, "title" | "key" | "isShare"> {
  of(population: Partial<PopulationFigures>): Estimate | undefined;
}

const SURVIVAL: Figure = { title: "Survival", isShare: true, of: ({ survival }) => survival };
const EXTINCTION: Figure = { title: "Died out", isShare: true, of: ({ extinction }) => extinction };

export function simulationTopics({ points }: SweepSummary): Topics {
  const keys = keysOf(points.map(({ census }) => census));
  const hasSurvival = points.some(({ survival }) => survival);
  const isHeadCount = (key: string): boolean => hasSurvival && ["alive", "dead"].includes(key);
  const counts = keys.filter((key) => !isTrait(key) && !isHeadCount(key)).map(censusFigure);
  const traits = keys.filter(isTrait).map(censusFigure);
  const flows = keysOf(points.map(({ ledger }) => ledger)).map(flowFigure);
  const [survival, headCounts] = hasSurvival
    ? [[SURVIVAL], [censusFigure("alive"), EXTINCTION]]
    : [[], []];
  const species = severalSpeciesIn(points);
  const shown = (figures: Figure[]): Topic[] =>
    figures
      .map((figure) => topicOf(figure, species))
      .filter(({ measures }, i) => figures[i] === SURVIVAL || isEverSeen(measures, points));
  // Where agents are born, the share that is alive only falls with the length of the run.
  const hasBirths = isEverSeen([ofTheWorld(censusFigure("births"))], points);
  const all = [...survival, ...headCounts, ...counts, ...traits, ...flows];
  return {
    outcomes: shown([...(hasBirths ? [] : survival), ...headCounts, ...counts]),
    traits: shown(traits),
    energy: shown(flows),
    species,
    columns: {
      first: [...survival, ...counts, ...flows].map(ofTheWorld),
      later: [
        ...[...headCounts, ...traits].map(ofTheWorld),
        ...species.flatMap((name) => all.map((figure) => ofSpecies(figure, name))),
      ],
    },
  };
}

/** None, unless every point can be told by species. */
function severalSpeciesIn(points: readonly SweepPoint[]): string[] {
  const names = keysOf(points.map(({ species }) => species));
  const isKnown = points.every(({ seeds, species }) => seeds === 0 || species);
  return isKnown && names.length > 1 ? names : [];
}

function isEverSeen(measures: readonly Measure[], points: readonly SweepPoint[]): boolean {
  return measures.some((measure) => points.some((point) => measure.of(point)?.mean));
}

function censusFigure(key: string): Figure {
  const [, trait, moment] = /^traits\.(.+)\.(mean|sd)$/.exec(key) ?? [];
  const title = trait
    ? `${moment === "mean" ? "Mean" : "Spread of"} ${trait}`
    : titleOf(key).replace(/^Deaths\./, "Deaths: ");
  return { title, key, isShare: false, of: ({ census }) => census?.[key] };
}

function flowFigure(key: string): Figure {
  return { title: titleOf(key), key, isShare: false, of: ({ ledger }) => ledger?.[key] };
}

function topicOf(figure: Figure, species: readonly string[]): Topic {
  const measures = species.map((name) => ofSpecies(figure, name));
  return { title: figure.title, measures: species.length > 0 ? measures : [ofTheWorld(figure)] };
}

function ofTheWorld(figure: Figure): Measure {
  return { ...figure, label: figure.title.toLowerCase() };
}

function ofSpecies(figure: Figure, name: string): Measure {
  return {
    title: `${name}: ${figure.title}`,
    label: name,
    isShare: figure.isShare,
    of: ({ species }) => figure.of(species?.[name] ?? {}),
  };
}
