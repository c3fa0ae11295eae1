import type { PlayerResult } from "../../replay/format.ts";
import { entrantBehind, seriesOf, type PlanOf, type Series } from "../plan.ts";
import type { Survey } from "../play/survey.ts";
import type { Records } from "../reporter.ts";
import { Sample, Samples, type Estimate } from "../statistics/intervals.ts";
import { sum } from "../statistics/pairs.ts";
import type { StoredMatch } from "../store/store.ts";
import { MatchLog, type Summary } from "../summary.ts";
import type { Axis, AxisValue } from "./axes.ts";
import { WorldSample, type WorldFigures } from "./populations.ts";

type Estimates = Record<string, Estimate>;

export interface SweepPlayer {
  name: string;
  winRate: Estimate;
  score: Estimate;
  forfeits: number;
  /** A match's flow of energy by cause, negative when spent. */
  ledger: Estimates;
}

/** One point's figures: of its world, for a simulation. It has none until it has finished a seed. */
export interface SweepPoint extends Partial<WorldFigures> {
  values: Record<string, AxisValue>;
  seeds: number;
  /** Of its first match. */
  replay?: string;
  /** With players: the share of matches that were drawn, their length, and each one's figures. */
  draws?: Estimate;
  turns?: Estimate;
  players?: SweepPlayer[];
}

export interface SweepSummary extends Summary {
  axes: Axis[];
  /** For each point. */
  seeds: number;
  ticks: number | null;
  every: number | null;
  /** The first axis changes fastest. */
  points: SweepPoint[];
}

/** Takes a point's matches one seed at a time. The seed is the unit of every interval. */
interface Accumulator {
  add(round: StoredMatch[]): void;
  read(): Partial<SweepPoint>;
}

export function measure({ game, plan, store }: Records<PlanOf<"sweep">>): SweepSummary {
  const log = new MatchLog();
  const points = seriesOf(plan).map((series, i): SweepPoint => {
    const accumulator =
      series.players.length > 0 ? matchAccumulator(series) : simulationAccumulator();
    const point: SweepPoint = { values: plan.points[i].values, seeds: 0 };
    for (const round of store.wholeRounds(series, 0, plan.rounds)) {
      for (const match of round) log.add(match, series);
      accumulator.add(round);
      point.seeds += 1;
      point.replay ??= round[0].replay;
    }
    return point.seeds > 0 ? { ...point, ...accumulator.read() } : point;
  });
  const complete = points.every(({ seeds }) => seeds === plan.rounds);
  const { axes, rounds: seeds, ticks = null, every = null } = plan;
  const summary = log.summary(game, plan, complete);
  const changedSettings = summary.changedSettings.filter(
    (setting) => !axes.some(({ key }) => setting.startsWith(`${key}=`)),
  );
  return { ...summary, changedSettings, axes, seeds, ticks, every, points };
}

function matchAccumulator(series: Series): Accumulator {
  const [draws, turns] = [new Sample(), new Sample()];
  const players = series.players.map((name) =>
    playerAccumulator(name, entrantBehind(series, name)),
  );
  return {
    add(round) {
      draws.add(meanOf(round, ({ result }) => Number(result.winner === null)));
      turns.add(meanOf(round, ({ result }) => result.turns));
      for (const player of players) player.add(round);
    },
    read: () => ({
      draws: draws.rate(),
      turns: turns.estimate(0),
      players: players.map((player) => player.read()),
    }),
  };
}

function playerAccumulator(
  name: string,
  entrant: string,
): { add: Accumulator["add"]; read(): SweepPlayer } {
  const [wins, scores, ledger] = [new Sample(), new Sample(), new Samples()];
  let forfeits = 0;
  return {
    add(round) {
      const own = round.flatMap(({ result }) =>
        result.players.filter((each) => each.name === name),
      );
      const flowOf = (cause: string) => (each: PlayerResult) => each.ledger.flows[cause];
      wins.add(
        meanOf(round, ({ result }) => Number(result.players[result.winner ?? -1]?.name === name)),
      );
      scores.add(meanOf(own, ({ score }) => score));
      for (const cause of Object.keys(own[0].ledger.flows))
        ledger.add(cause, meanOf(own, flowOf(cause)));
      forfeits += own.filter(({ forfeit }) => forfeit).length;
    },
    read: () => ({
      name: entrant,
      winRate: wins.rate(),
      score: scores.estimate(),
      forfeits,
      ledger: ledger.read(),
    }),
  };
}

function simulationAccumulator(): Accumulator {
  const world = new WorldSample();
  return { add: ([{ survey }]) => world.add(survey as Survey), read: () => world.read() };
}

function meanOf<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return sum(items.map(figure)) / items.length;
}
