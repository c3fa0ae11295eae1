import type { Command } from "commander";
import { SUITE, SUITE_GAMES } from "../../league/eval/suite.ts";
import { estimateEvaluation, evaluate, type EvalResult } from "../../league/eval/public.ts";
import { SANDBOX_FLAG } from "../bot-flags.ts";
import { sayEstimate, withDryRunFlag, type DryRunFlags } from "../league/dry-run.ts";
import { PLAYER_HELP, runOptionsFrom, withRunFlags, type RunFlags } from "../league/flags.ts";
import { describeBoardFiles, describeLeaderboard } from "../league/leaderboard-report.ts";
import {
  describeFirstForfeits,
  describePayment,
  endRun,
  playShowing,
} from "../league/run-command.ts";
import { wholeNumber, withExamples, withJsonFlag } from "../options.ts";
import { say, sayJson } from "../print.ts";
import { Progress } from "../progress.ts";

interface EvalFlags extends RunFlags, DryRunFlags {
  games?: string[];
  quick?: boolean;
  secretSeeds?: boolean;
  sandbox?: boolean;
}

export function define(command: Command): void {
  command
    .description("give each player one comparable score, from a fixed suite of matches")
    .argument("<player...>", PLAYER_HELP)
    .option(
      "--games <a,b>",
      `some of ${SUITE_GAMES.join(", ")} (default: all)`,
      (list, earlier?: string[]) => [...(earlier ?? []), ...list.split(",")],
    )
    .option("--quick", "a short form of the suite, with wider intervals")
    .option("--secret-seeds", "draw seeds that nobody has seen, in place of the public ones")
    .option("--seed <n>", "a secret seed of your own, to use in several runs", wholeNumber(0))
    .option(...SANDBOX_FLAG)
    .action(run);
  withExamples(
    withRunFlags(withJsonFlag(withDryRunFlag(command))),
    "ergon eval llm:openai/<model>,price.input=3,price.output=15 --dry-run",
    "ergon eval llm:ollama/<model> --quick --out runs/local",
    "ergon eval ./my-bot.ts --games duel",
  );
}

async function run(players: string[], flags: EvalFlags): Promise<void> {
  const { games, quick, secretSeeds, sandbox = false, json } = flags;
  const options = { ...runOptionsFrom(flags, sandbox), players, games, quick, secretSeeds };
  if (flags.dryRun) return sayEstimate(estimateEvaluation(options), json);
  const result = await playShowing(new Progress(0, "matches"), evaluate, options);
  if (json) sayJson(result);
  else {
    const forfeits = describeFirstForfeits(result.firstForfeits);
    say([...describeLeaderboard(result), ...forfeits, describeRun(result)].join("\n\n"));
  }
  endRun(result);
}

function describeRun({ seed, spent, out }: EvalResult): string {
  const seeds =
    seed === SUITE.publicSeed ? "the suite's public ones" : `secret, from --seed ${seed}`;
  const lines = [`Seeds:   ${seeds}`, ...describePayment(spent)];
  return [...lines, ...(out === null ? [] : [describeBoardFiles(out)])].join("\n");
}
