import { InputError } from "../core/errors.ts";
import { requireOptions, type KeysOf } from "../core/schema/options.ts";
import { quote } from "../core/wording.ts";
import { writeAtomically } from "../files/disk.ts";
import { PAGE, REPLAY, requireHarmless, TABLE } from "../files/outputs.ts";
import { ReplayFile } from "../files/replay-writer.ts";
import {
  plannedTicks,
  requireSimulation,
  SIMULATION_OPTIONS,
  type Simulation,
  type SimulationOptions,
} from "../match/simulate.ts";
import { allSinks } from "../replay/recorder.ts";
import { Series } from "./report/series.ts";
import { TABLES, Tables, type TableFiles } from "./tables.ts";
import { simulate } from "./threads/simulate.ts";

export interface SimulationFiles extends TableFiles {
  /** Gzipped if its name ends in `.gz`. */
  replay?: string;
  /** A report with charts, written as the run ends. */
  html?: string;
}

export interface RecordingOptions extends SimulationOptions, SimulationFiles {
  /** The CSV files get each tick that this divides, and the last. */
  every?: number;
  /** The report's heading; the game's name if left out. */
  title?: string;
}

const OPTIONS: KeysOf<RecordingOptions> = {
  ...SIMULATION_OPTIONS,
  csv: true,
  foodCsv: true,
  agentCsv: true,
  every: true,
  replay: true,
  html: true,
  title: true,
};

/** Runs a simulation and writes its files as it goes, in memory that does not grow with its length. */
export async function recordSimulation(options: RecordingOptions): Promise<Simulation> {
  requireOptions("recordSimulation", options, OPTIONS);
  const { csv, foodCsv, agentCsv, every = 1, replay, html, title, ...run } = options;
  requireSimulation(run.game);
  if (!Number.isInteger(every) || every < 1)
    throw new InputError(`every must be a whole number from 1, not ${quote(every)}.`);
  requireHarmlessFiles(options);
  const config = run.game.resolveConfig(run.config, run.preset);
  const turns = Math.ceil(
    (plannedTicks(run.game, config, run.ticks) ?? 0) / run.game.substeps(config),
  );
  const tables = new Tables({ csv, foodCsv, agentCsv }, every);
  const series = html === undefined ? undefined : new Series();
  const replayFile = replay === undefined ? undefined : new ReplayFile(replay, { turns });
  try {
    const simulation = await simulate({
      ...run,
      config,
      record: allSinks(replayFile?.record, run.record),
      watch(world, tick) {
        tables.watch(world, tick);
        series?.watch(world, tick);
        run.watch?.(world, tick);
      },
    });
    tables.finish(simulation.world, simulation.ticks);
    if (series && html !== undefined) {
      series.finish(simulation.world, simulation.ticks);
      const { reportOf } = await import("./report/report.ts");
      const about = { title, config, preset: run.preset };
      writeAtomically(html, reportOf(run.game, simulation, series.samples, about));
    }
    return simulation;
  } finally {
    replayFile?.close();
    tables.close();
  }
}

export function requireHarmlessFiles(
  files: SimulationFiles,
  inputs: (string | undefined)[] = [],
): void {
  const tables = TABLES.map((table) => [files[table], TABLE] as const);
  requireHarmless([...tables, [files.replay, REPLAY], [files.html, PAGE]], inputs);
}
