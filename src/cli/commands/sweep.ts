import type { Command } from "commander";
import { DEFAULT_PAIRS, DEFAULT_SEEDS, MAX_SWEEP_TICKS } from "../../league/limits.ts";
import { estimateLeague, sweep } from "../../league/public.ts";
import { SANDBOX_FLAG } from "../bot-flags.ts";
import { sayEstimate, withDryRunFlag, type DryRunFlags } from "../league/dry-run.ts";
import { runLeagueCommand } from "../league/run-command.ts";
import {
  leagueOptionsFrom,
  PLAYER_HELP,
  rounds,
  withLeagueFlags,
  type LeagueFlags,
} from "../league/flags.ts";
import { describeSweep } from "../league/sweep-report.ts";
import { collect, GAME_HELP, wholeNumber, withExamples } from "../options.ts";
import { Progress } from "../progress.ts";

interface SweepFlags extends LeagueFlags, DryRunFlags {
  vary: string[];
  pairs?: number;
  seeds?: number;
  ticks?: number;
  every?: number;
  sandbox?: boolean;
}

export function define(command: Command): void {
  command
    .description("learn what a setting does, by playing the same seeds at each of its values")
    .argument("<game>", GAME_HELP)
    .argument("[player...]", `${PLAYER_HELP}. With none, each run is a simulation`)
    .requiredOption(
      "--vary <key=values>",
      "key=from:to:step or key=a,b,c; repeat it for a grid. The key params.name is your bot's parameter",
      collect,
    )
    .option(
      "--pairs <n>",
      `seeds at each point, each played once in every rotation of the seats (default: ${DEFAULT_PAIRS})`,
      rounds,
    )
    .option("--seeds <n>", `simulations at each point (default: ${DEFAULT_SEEDS})`, rounds)
    .option(
      "--ticks <n>",
      "the length of a simulation (default: that of a match)",
      wholeNumber(1, MAX_SWEEP_TICKS),
    )
    .option(
      "--every <ticks>",
      "record each species' figures every so many ticks, in series.csv in the --out folder",
      wholeNumber(1, MAX_SWEEP_TICKS),
    )
    .option(...SANDBOX_FLAG)
    .action(run);
  withExamples(
    withLeagueFlags(withDryRunFlag(command)),
    "ergon sweep duel charger sniper --vary ship.speed=2:4:0.5 --pairs 100 --out speeds",
    "ergon sweep duel ./bot.ts sniper --vary params.caution=0:1:0.25",
    "ergon sweep forage --vary populations.1.count=10,20,40 --seeds 5 --ticks 3000",
  );
}

function run(game: string, players: string[], flags: SweepFlags): Promise<void> {
  const { vary, pairs, seeds, ticks, every, sandbox = false, json } = flags;
  const own = { game, players, vary, pairs, seeds, ticks, every };
  const options = { ...leagueOptionsFrom(flags, sandbox), ...own };
  if (flags.dryRun) return sayEstimate(estimateLeague("sweep", options), flags.json);
  return runLeagueCommand({
    play: sweep,
    options,
    progress: new Progress(0, players.length > 0 ? "matches" : "simulations"),
    json,
    describe: describeSweep,
  });
}
