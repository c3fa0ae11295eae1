import type { Command } from "commander";
import { plural } from "../../core/wording.ts";
import { check, type CheckOptions, type CheckResult } from "../../league/public.ts";
import { Interrupted } from "../../match/deadline.ts";
import { botOptionsFrom, withBotFlags, type BotFlags } from "../bot-flags.ts";
import { EXIT } from "../exit.ts";
import { describeProblems, withEntryFlags, type EntryFlags } from "../league/entries.ts";
import { withWorkersFlag } from "../league/flags.ts";
import { playShowing } from "../league/run-command.ts";
import { GAME_HELP, withCommonFlags, withExamples, type CommonFlags } from "../options.ts";
import { say, sayJson } from "../print.ts";
import { Progress } from "../progress.ts";

interface CheckFlags extends CommonFlags, BotFlags, EntryFlags {
  workers?: number;
}

export function define(command: Command): void {
  command
    .description("build each bot in the sandbox, play two trial matches, and report any problems")
    .argument("<game>", GAME_HELP)
    .argument("[bot...]", "a file, a folder or a zip")
    .action(run);
  withExamples(
    withBotFlags(withWorkersFlag(withCommonFlags(withEntryFlags(command)))),
    "ergon check duel ./entry.zip --preset contest",
    "ergon check duel --entries handed-in",
  );
}

async function run(game: string, players: string[], flags: CheckFlags): Promise<void> {
  const { entries, seats, seed, rules, preset, set, workers, turnMs, bankMs } = flags;
  const result = await playShowing(new Progress(0, "entries"), checkUnlessStopped, {
    ...botOptionsFrom(flags, !flags.trust),
    ...{ game, players, entries, seats, seed, rules, preset, set, workers },
    configFile: flags.config,
    limits: { turnMs, bankMs },
  });
  if (flags.json) sayJson(result);
  else say(describe(result));
  process.exitCode = result.ok ? EXIT.done : EXIT.checkFailed;
}

async function checkUnlessStopped(options: CheckOptions): Promise<CheckResult> {
  const result = await check(options);
  if (options.signal?.aborted) throw new Interrupted();
  return result;
}

function describe({ entries }: CheckResult): string {
  const lines = entries.map(({ name, ok, problems, warnings }) => {
    const verdict = warnings.length > 0 ? "ok, with a warning" : "ok";
    return describeProblems(`${name}: ${ok ? verdict : "not ok"}`, [...problems, ...warnings]);
  });
  const good = entries.filter(({ ok }) => ok).length;
  const total = `\n${good} of ${plural(entries.length, "entry", "entries")} passed.`;
  return [...lines, ...(entries.length > 1 ? [total] : [])].join("\n");
}
