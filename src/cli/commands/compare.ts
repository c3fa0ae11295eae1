import { Option, type Command } from "commander";
import { eloText } from "../../league/compare/verdict.ts";
import { DEFAULT_MAX_PAIRS } from "../../league/limits.ts";
import { compare, estimateLeague, type CompareOptions } from "../../league/public.ts";
import {
  DEFAULT_TEST,
  ELO_MODELS,
  type SequentialTest,
} from "../../league/statistics/sequential-test.ts";
import { SANDBOX_FLAG } from "../bot-flags.ts";
import {
  describeComparison,
  describeLossReplay,
  expectedPairs,
  lossCommandOf,
} from "../league/compare-report.ts";
import { sayEstimate, withDryRunFlag, type DryRunFlags } from "../league/dry-run.ts";
import { runLeagueCommand } from "../league/run-command.ts";
import {
  leagueOptionsFrom,
  PLAYER_HELP,
  rounds,
  withLeagueFlags,
  type LeagueFlags,
} from "../league/flags.ts";
import { decimal, GAME_HELP, withExamples } from "../options.ts";
import { Progress } from "../progress.ts";

interface CompareFlags extends LeagueFlags, DryRunFlags, Partial<Omit<SequentialTest, "model">> {
  maxPairs?: number;
  eloModel?: SequentialTest["model"];
  sandbox?: boolean;
}

export function define(command: Command): void {
  const { elo0, elo1, alpha, beta, model } = DEFAULT_TEST;
  const [elo, chance] = [decimal(-4000, 4000), decimal(0, 0.5)];
  command
    .description("play until it is known whether a new player is better than an old one")
    .argument("<game>", GAME_HELP)
    .argument("<new>", PLAYER_HELP)
    .argument("<old>", "the player to beat")
    .option(
      "--max-pairs <n>",
      `stop without a verdict after this many (default: ${DEFAULT_MAX_PAIRS})`,
      rounds,
    )
    .option("--elo0 <elo>", `the gain that counts as not better (default: ${elo0})`, elo)
    .option("--elo1 <elo>", `the gain that counts as better (default: ${elo1})`, elo)
    .addOption(
      new Option(
        "--elo-model <model>",
        `the unit of --elo0 and --elo1 (default: ${model})`,
      ).choices(ELO_MODELS),
    )
    .option("--alpha <chance>", `the chance of a wrong "better" (default: ${alpha})`, chance)
    .option("--beta <chance>", `the chance of a wrong "not better" (default: ${beta})`, chance)
    .option(...SANDBOX_FLAG)
    .action((game: string, fresh: string, old: string, flags: CompareFlags) =>
      run(game, [fresh, old], flags),
    );
  withExamples(
    withLeagueFlags(withDryRunFlag(command)),
    "ergon compare duel sniper charger",
    "ergon compare duel ./new.ts ./old.ts --elo1 10 --out new-or-old",
  );
}

function run(game: string, players: string[], flags: CompareFlags): Promise<void> {
  const { maxPairs = DEFAULT_MAX_PAIRS, elo0, elo1, alpha, beta, eloModel: model } = flags;
  const progress = new Progress(maxPairs, "pairs");
  const options: CompareOptions = {
    ...leagueOptionsFrom(flags, flags.sandbox ?? false),
    ...{ game, players, maxPairs, elo0, elo1, alpha, beta, model },
    onProgress: undefined,
    onEvidence(evidence) {
      progress.total = expectedPairs(evidence, maxPairs);
      progress.update(evidence.pairs, `${eloText(evidence)} | LLR ${evidence.llr.toFixed(2)}`);
    },
  };
  if (flags.dryRun) return sayEstimate(estimateLeague("compare", options), flags.json);
  return runLeagueCommand({
    play: compare,
    options,
    progress,
    json: flags.json,
    describe: (result) => [
      ...describeComparison(result, lossCommandOf(result, game, flags)),
      ...describeLossReplay(result),
    ],
    extras: (result) => ({ worstLossCommand: lossCommandOf(result, game, flags) }),
  });
}
