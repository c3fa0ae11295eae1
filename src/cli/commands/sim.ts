import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../core/errors.ts";
import { isStdout } from "../../files/streams.ts";
import { MAX_TICKS } from "../../games/forage/config/limits.ts";
import { findGame } from "../../games/index.ts";
import { MAX_WORKERS } from "../../league/limits.ts";
import { SimulationControl } from "../../match/control.ts";
import { plannedTicks, requireSimulation, type Simulation } from "../../match/simulate.ts";
import {
  recordSimulation,
  requireHarmlessFiles,
  type RecordingOptions,
  type SimulationFiles,
} from "../../simulation/record.ts";
import { summariseSimulation } from "../../simulation/summary.ts";
import { isOnTerminal } from "../browser.ts";
import { exitCodeOf, stopSignal } from "../exit.ts";
import {
  decimal,
  drawSeed,
  scenarioFrom,
  wholeNumber,
  withCommonFlags,
  withExamples,
  type CommonFlags,
} from "../options.ts";
import { say, sayJson, warn } from "../print.ts";
import { Progress } from "../progress.ts";
import { describeSimulation } from "../sim-report.ts";
import { openLiveView, withWatchFlags, type WatchFlags } from "../watch.ts";

/** Left to itself, a small run would be over before its page had opened. */
const WATCHED_TICKS_PER_SECOND = 20;

interface SimFlags extends CommonFlags, WatchFlags, SimulationFiles {
  ticks?: number;
  every?: number;
  pace?: number;
  paused?: boolean;
  workers?: number;
}

export function define(command: Command): void {
  command
    .description("run a simulation, which has no players: forage, or a game of your own")
    .argument("[game]", "the path of a game whose seats.min is 0; forage if left out")
    .argument("[scenario]", "a YAML or JSON file; the game's defaults if left out")
    .option(
      "--ticks <n>",
      "how long to run (default: to the game's ending, which in forage is tick 1000 unless changed)",
      wholeNumber(0, MAX_TICKS),
    )
    .option("--csv <file>", "write one row for each tick and species")
    .option("--food-csv <file>", "write one row for each tick and food")
    .option("--agent-csv <file>", "write one row for each tick and living agent")
    .option("--every <n>", "write only every nth tick to the CSVs, and the last", wholeNumber(1))
    .option("--html <file>", "write a report with the populations, phase plots and traits")
    .option("--replay <file>", "record a replay; gzipped if the name ends in .gz")
    .option(
      "--workers <n>",
      "how many threads share a large world (default: one for each core)",
      wholeNumber(1, MAX_WORKERS),
    )
    .action(sim);
  withWatchFlags(withCommonFlags(command))
    .option(
      "--pace <n>",
      `ticks a second under --watch (default: ${WATCHED_TICKS_PER_SECOND} on a terminal, else no limit)`,
      decimal(0.01),
    )
    .option("--paused", "under --watch, wait for the page before the first tick");
  withExamples(
    command,
    "ergon sim --ticks 5000",
    "ergon sim famine.yaml --csv famine.csv --every 10 --html famine.html",
    "ergon sim --set blueprints.human.intelligence.trips=always --seed 7",
    "ergon sim ./my-game.ts --csv my-game.csv",
  );
}

async function sim(
  first: string | undefined,
  second: string | undefined,
  flags: SimFlags,
): Promise<void> {
  const { gameName, scenario } = readArguments(first, second, flags);
  const { csv, foodCsv, agentCsv, replay, html, every, ticks, preset, seed = drawSeed() } = flags;
  const files = { csv, foodCsv, agentCsv, replay, html };
  requireSensibleFlags(flags);
  requireHarmlessFiles(files, [first, scenario]);
  const { game, config } = await scenarioFrom(gameName, { ...flags, config: scenario });
  requireSimulation(game);
  const signal = stopSignal();
  const control = flags.watch ? controlFrom(flags) : undefined;
  const liveView = await openLiveView(flags, [], signal, control);
  try {
    const run = { game, config, preset, seed, ticks, signal, control, record: liveView?.record };
    const simulation = await recordWithProgress({
      ...run,
      ...files,
      every,
      workers: flags.workers,
      title: scenario && basename(scenario),
    });
    report(simulation, files, flags);
    process.exitCode = exitCodeOf(simulation.result);
    await liveView?.finish();
  } finally {
    await liveView?.close();
  }
}

/** The game may be left out, and then the first argument is the scenario. */
function readArguments(
  first: string | undefined,
  second: string | undefined,
  { config }: SimFlags,
): { gameName: string; scenario?: string } {
  const isGame =
    first !== undefined &&
    (/\.[cm]?[jt]s$/.test(first) || (findGame(first.toLowerCase()) && !existsSync(first)));
  if (!isGame && second !== undefined)
    throw new InputError(`A simulation takes one scenario, so ${second} is one too many.`);
  const scenario = isGame ? second : first;
  if (scenario !== undefined && config !== undefined)
    throw new InputError("A scenario and --config are the same thing. Give one of them.");
  return { gameName: isGame ? first : "forage", scenario: scenario ?? config };
}

function requireSensibleFlags({
  every,
  csv,
  foodCsv,
  agentCsv,
  watch,
  pace,
  paused,
}: SimFlags): void {
  if (every !== undefined && (csv ?? foodCsv ?? agentCsv) === undefined)
    throw new InputError("--every thins the CSV, so it needs --csv <file> too.");
  if (!watch && (pace !== undefined || paused))
    throw new InputError("--pace and --paused are for the live page. Add --watch.");
}

function controlFrom({ pace, paused }: SimFlags): SimulationControl {
  const control = new SimulationControl();
  control.setPace(pace ?? (isOnTerminal() ? WATCHED_TICKS_PER_SECOND : null));
  if (paused) control.pause();
  return control;
}

async function recordWithProgress(options: RecordingOptions): Promise<Simulation> {
  const total = plannedTicks(options.game, options.config, options.ticks);
  const progress = total === undefined ? undefined : new Progress(total, "ticks");
  try {
    return await recordSimulation({ ...options, watch: (_, tick) => progress?.update(tick) });
  } finally {
    progress?.stop();
  }
}

function report(simulation: Simulation, files: SimulationFiles, { json }: SimFlags): void {
  const paths = Object.entries<string | undefined>({ ...files });
  if (json) {
    const written = Object.fromEntries(paths.map(([key, path]) => [key, path ?? null]));
    sayJson({ ...summariseSimulation(simulation), ...written });
    return;
  }
  const isStdoutTaken = paths.some(([, path]) => path !== undefined && isStdout(path));
  (isStdoutTaken ? warn : say)(describeSimulation(simulation, files));
}
