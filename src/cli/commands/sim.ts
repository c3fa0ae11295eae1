import { resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../core/errors.ts";
import { loadConfig } from "../../files/config.ts";
import { ReplayFile } from "../../files/replay-writer.ts";
import { forage } from "../../games/forage/game.ts";
import { MAX_TICKS } from "../../games/forage/limits.ts";
import { allSinks } from "../../replay/recorder.ts";
import { exitCodeOf, stopSignal } from "../exit.ts";
import {
  drawSeed,
  wholeNumber,
  withCommonFlags,
  withExamples,
  type CommonFlags,
} from "../options.ts";
import { say, sayJson } from "../print.ts";
import { CensusCsv } from "../sim/census-csv.ts";
import { simulate, type Outcome, type Simulation } from "../sim/simulate.ts";
import { summaryJson, summaryText, type Files } from "../sim/summary.ts";
import { openLiveView, withWatchFlags, type WatchFlags } from "../watch.ts";

interface SimFlags extends CommonFlags, WatchFlags, Files {
  ticks?: number;
  every?: number;
}

export function define(command: Command): void {
  command
    .description("run forage as a simulation, with no players")
    .argument("[scenario]", "a YAML or JSON file; the built-in scenario if left out")
    .option(
      "--ticks <n>",
      "how long to run (default: the length of the scenario's match, 1000 unless changed)",
      wholeNumber(0, MAX_TICKS),
    )
    .option("--csv <file>", "write one row for each tick and species")
    .option("--every <n>", "write only every nth tick to the CSV, and the last", wholeNumber(1))
    .option("--replay <file>", "record a replay; gzipped if the name ends in .gz")
    .action(sim);
  withWatchFlags(withCommonFlags(command));
  withExamples(
    command,
    "ergon sim --ticks 5000",
    "ergon sim famine.yaml --csv famine.csv --every 10",
    "ergon sim --set blueprints.human.intelligence.trips=always --seed 7",
  );
}

async function sim(scenario: string | undefined, flags: SimFlags): Promise<void> {
  requireSensibleFlags(scenario, flags);
  const config = await loadConfig(forage, { file: scenario ?? flags.config, set: flags.set });
  const { ticksPerTurn, maxTurns } = config.match;
  const { seed = drawSeed(), ticks = ticksPerTurn * maxTurns, every = 1 } = flags;
  const signal = stopSignal();
  const liveView = await openLiveView(flags, [], signal);
  try {
    const simulation = { seed, config, ticks, every, signal, record: liveView?.record };
    const outcome = await simulateIntoFiles(simulation, flags);
    if (flags.json) sayJson(summaryJson(outcome, flags));
    else say(summaryText(outcome, flags));
    process.exitCode = exitCodeOf(outcome.result);
    await liveView?.finish();
  } finally {
    await liveView?.close();
  }
}

async function simulateIntoFiles(simulation: Simulation, files: Files): Promise<Outcome> {
  const csv = files.csv === undefined ? undefined : new CensusCsv(files.csv);
  const replay = files.replay === undefined ? undefined : new ReplayFile(files.replay);
  try {
    return await simulate({
      ...simulation,
      csv,
      record: allSinks(replay?.record, simulation.record),
    });
  } finally {
    replay?.close();
    csv?.close();
  }
}

function requireSensibleFlags(scenario: string | undefined, flags: SimFlags): void {
  if (scenario !== undefined && flags.config !== undefined) {
    throw new InputError("A scenario and --config are the same thing. Give one of them.");
  }
  if (flags.every !== undefined && flags.csv === undefined) {
    throw new InputError("--every thins the CSV, so it needs --csv <file> too.");
  }
  const paths = [scenario ?? flags.config, flags.csv, flags.replay].filter((p) => p !== undefined);
  const reused = paths.find((path, i) =>
    paths.slice(0, i).some((p) => resolve(p) === resolve(path)),
  );
  if (reused !== undefined) {
    throw new InputError(
      `${reused}: the scenario, --csv and --replay each need a file of their own.`,
    );
  }
}
