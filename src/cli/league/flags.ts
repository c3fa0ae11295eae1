// The flags that the leagues share.
import type { Command } from "commander";
import { DEFAULT_QUEUE_WAIT_SECONDS, MAX_MATCHES, MAX_WORKERS } from "../../league/limits.ts";
import type { LeagueOptions } from "../../league/options.ts";
import { botOptionsFrom, withBotFlags, type BotFlags } from "../bot-flags.ts";
import { modelOptionsFrom, withModelFlags, type ModelFlags } from "../model-flags.ts";
import {
  decimal,
  wholeNumber,
  withCommonFlags,
  type CommonFlags,
  type ConfigFlags,
} from "../options.ts";

export const PLAYER_HELP =
  "a built-in bot, a bot's file, folder or zip, cmd:COMMAND, llm:provider/model or replay:FILE; write name=player to name it";

export const QUEUE_FLAG = [
  "--queue <url>",
  "have the matches played by the workers at this redis:// URL",
] as const;

export const rounds = wholeNumber(1, MAX_MATCHES);

/** How matches are played and kept, whatever their rules and config. */
export interface RunFlags extends Omit<CommonFlags, keyof ConfigFlags>, BotFlags, ModelFlags {
  out?: string;
  replay: boolean;
  workers?: number;
  queue?: string;
  queueWait?: number;
}

export interface LeagueFlags extends RunFlags, ConfigFlags {}

export function withWorkersFlag(command: Command): Command {
  const help = "how many threads play (default: one for each core)";
  return command.option("--workers <n>", help, wholeNumber(1, MAX_WORKERS));
}

export function withLeagueFlags(command: Command): Command {
  return withRunFlags(withCommonFlags(command));
}

export function withRunFlags(command: Command): Command {
  command
    .option("--out <folder>", "keep results, replays and reports here; the same command continues")
    .option("--no-replay", "keep no replays in that folder");
  withWorkersFlag(command)
    .option(...QUEUE_FLAG)
    .option(
      "--queue-wait <seconds>",
      `how long to wait when there is no worker or no Redis (default: ${DEFAULT_QUEUE_WAIT_SECONDS})`,
      decimal(0),
    );
  return withModelFlags(withBotFlags(command));
}

export function leagueOptionsFrom(
  flags: LeagueFlags,
  sandbox: boolean,
): Omit<LeagueOptions, "game" | "players"> {
  const { rules, preset, set, config: configFile } = flags;
  return { ...runOptionsFrom(flags, sandbox), rules, preset, configFile, set };
}

export function runOptionsFrom(
  flags: RunFlags,
  sandbox: boolean,
): Omit<LeagueOptions, "game" | "players" | "rules" | "preset" | "configFile" | "set"> {
  const { seed, turnMs, bankMs, out, workers, queue } = flags;
  return {
    ...botOptionsFrom(flags, sandbox),
    seed,
    limits: { turnMs, bankMs },
    models: modelOptionsFrom(flags),
    out,
    replays: flags.replay ? undefined : false,
    workers,
    queue,
    queueWaitSeconds: flags.queueWait,
  };
}
