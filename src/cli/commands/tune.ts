import type { Command } from "commander";
import { DEFAULT_TRIALS, DEFAULT_TUNING_MATCHES, MAX_TUNING_MATCHES } from "../../league/limits.ts";
import { estimateLeague, tune, type TuneResult } from "../../league/public.ts";
import { FEWEST_MATCHES } from "../../league/tune/budget.ts";
import { opponentRows, tunedPlayer, tuningText, valueRows } from "../../league/tune/verdict.ts";
import { SANDBOX_FLAG } from "../bot-flags.ts";
import { sayEstimate, withDryRunFlag, type DryRunFlags } from "../league/dry-run.ts";
import { leagueOptionsFrom, withLeagueFlags, type LeagueFlags } from "../league/flags.ts";
import { runLeagueCommand } from "../league/run-command.ts";
import { collect, GAME_HELP, wholeNumber, withExamples } from "../options.ts";
import { commandLine, table } from "../print.ts";
import { Progress } from "../progress.ts";

interface TuneFlags extends LeagueFlags, DryRunFlags {
  against: string[];
  param: string[];
  matches?: number;
  trials?: number;
  sandbox?: boolean;
}

export function define(command: Command): void {
  command
    .description("search for the best values of a bot's parameters")
    .argument("<game>", GAME_HELP)
    .argument(
      "<bot>",
      "your bot; write ./bot.ts,caution=0.8 to start from that value in place of the middle of the range",
    )
    .requiredOption("--against <player...>", "the opponents, who are met in turn")
    .requiredOption(
      "--param <name=from:to>",
      "a parameter and its range, with :step after it if it needs one; may be repeated",
      collect,
    )
    .option(
      "--matches <n>",
      `the most matches to play, including the final test (default: ${DEFAULT_TUNING_MATCHES})`,
      wholeNumber(FEWEST_MATCHES, MAX_TUNING_MATCHES),
    )
    .option(
      "--trials <n>",
      `trials in each step of the search, of four matches each; raise it to keep many cores busy (default: ${DEFAULT_TRIALS})`,
      wholeNumber(1, MAX_TUNING_MATCHES),
    )
    .option(...SANDBOX_FLAG)
    .action(run);
  withExamples(
    withLeagueFlags(withDryRunFlag(command)),
    "ergon tune duel ./bot.ts --against sniper bomber --param caution=0:1 --param depth=1:8:1 --out tuning",
  );
}

function run(game: string, bot: string, flags: TuneFlags): Promise<void> {
  const { against, param: params, matches, trials, sandbox = false, json } = flags;
  const own = { game, bot, against, params, matches, trials };
  const options = { ...leagueOptionsFrom(flags, sandbox), ...own };
  if (flags.dryRun) return sayEstimate(estimateLeague("tune", options), json);
  return runLeagueCommand({
    play: tune,
    options,
    progress: new Progress(0, "matches"),
    json,
    describe: describeTuning,
    extras: (result) => ({ player: tunedPlayer(result) }),
  });
}

function describeTuning(result: TuneResult): string[] {
  return [
    tuningText(result).join("\n"),
    table(valueRows(result)),
    ...(result.against.length > 0 ? [table(opponentRows(result))] : []),
    `To play the best values, enter the bot as:\n  ${commandLine([tunedPlayer(result)])}`,
  ];
}
