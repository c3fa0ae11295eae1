import type { Command } from "commander";
import { REPLAY, requireHarmless } from "../../files/outputs.ts";
import { serveMcp } from "../../players/agent/serve.ts";
import { closePlayers, loadPlayers } from "../../players/load.ts";
import { headline } from "../../replay/headline.ts";
import { botOptionsFrom, SANDBOX_FLAG, withBotFlags, type BotFlags } from "../bot-flags.ts";
import { EXIT, stopSignal } from "../exit.ts";
import { modelOptionsFrom, withModelFlags, type ModelFlags } from "../model-flags.ts";
import {
  drawSeed,
  GAME_HELP,
  scenarioFrom,
  wholeNumber,
  withConfigFlags,
  withExamples,
  type CommonFlags,
} from "../options.ts";
import { warn } from "../print.ts";
import {
  describeRecording,
  replayFileFor,
  withRecordingFlags,
  type RecordingFlags,
} from "../recording.ts";

interface McpFlags extends CommonFlags, BotFlags, ModelFlags, RecordingFlags {
  seat?: number;
  name?: string;

  sandbox?: boolean;
}

export function define(command: Command): void {
  command
    .description("give an agent a seat in one match, as an MCP server on stdio")
    .argument("<game>", GAME_HELP)
    .argument("[opponent...]", "a built-in bot, ./bot.ts, ./folder, cmd:… or llm:provider/model")
    .option("--seat <n>", "the agent's seat (default: 0)", wholeNumber(0))
    .option("--name <name>", "the agent's name in the replay (default: agent)")
    .option(
      "--seed <n>",
      "the seed, to repeat a match (default: a large random one)",
      wholeNumber(0),
    )

    .option(...SANDBOX_FLAG)
    .action(run);
  withModelFlags(withBotFlags(withConfigFlags(withRecordingFlags(command))));
  withExamples(command, "ergon mcp duel sniper --preset short --replay match.jsonl");
}

async function run(gameName: string, written: string[], flags: McpFlags): Promise<void> {
  const { game, config } = await scenarioFrom(gameName, flags);
  const { seed = drawSeed(), seat, name, preset, turnMs, bankMs } = flags;
  if (flags.replay) requireHarmless([[flags.replay, REPLAY]], [flags.config]);
  const signal = stopSignal();
  const opponents = await loadPlayers(game, written, {
    ...botOptionsFrom(flags, flags.sandbox ?? false),
    models: modelOptionsFrom(flags),
    signal,
  });
  const replay = replayFileFor(flags, [game.name, "agent"]);
  const result = await serveMcp({
    ...{ game, config, preset, seed, opponents, seat, name, signal },
    limits: { turnMs, bankMs },
    record: replay?.record,
  }).finally(() => closePlayers(opponents));
  if (!result) return;
  warn(`${headline(result)}\n${describeRecording(seed, replay?.path)}`);
  // A client that leaves is the usual end of a server, and no failure.
  if (result.status !== "finished" && result.reason !== "interrupted")
    process.exitCode = EXIT.serviceFailed;
}
