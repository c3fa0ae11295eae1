import { join } from "node:path";
import type { Command } from "commander";
import { REPLAY, requireHarmless } from "../../files/outputs.ts";
import { ReplayFile } from "../../files/replay-writer.ts";
import { serveMcp } from "../../players/agent/serve.ts";
import { closePlayers, loadPlayers } from "../../players/load.ts";
import { headline } from "../../replay/headline.ts";
import { botOptionsFrom, withBotFlags, type BotFlags } from "../bot-flags.ts";
import { EXIT, stopSignal } from "../exit.ts";
import { modelOptionsFrom, withModelFlags, type ModelFlags } from "../model-flags.ts";
import {
  drawSeed,
  scenarioFrom,
  wholeNumber,
  withConfigFlags,
  withExamples,
  type CommonFlags,
} from "../options.ts";
import { warn } from "../print.ts";

interface McpFlags extends CommonFlags, BotFlags, ModelFlags {
  seat?: number;
  name?: string;
  replay?: string | false;
  sandbox?: boolean;
}

export function define(command: Command): void {
  command
    .description("give an agent a seat in one match, as an MCP server on stdio")
    .argument("<game>", "duel, salvage, forage, or the path of a game of your own")
    .argument("[opponent...]", "a built-in bot, ./bot.ts, ./folder, cmd:… or llm:provider/model")
    .option("--seat <n>", "the agent's seat (default: 0)", wholeNumber(0))
    .option("--name <name>", "the agent's name in the replay (default: agent)")
    .option("--seed <n>", "repeat a match; a large one is drawn if left out", wholeNumber(0))
    .option("--replay <file>", "where to write the replay; gzipped if the name ends in .gz")
    .option("--no-replay", "write no replay")
    .option("--sandbox", "run bots without trusting them")
    .action(run);
  withModelFlags(withBotFlags(withConfigFlags(command)));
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
  const replay = replayFileFor(flags, game.name);
  const result = await serveMcp({
    ...{ game, config, preset, seed, opponents, seat, name, signal },
    limits: { turnMs, bankMs },
    record: replay?.record,
  }).finally(() => closePlayers(opponents));
  if (!result) return;
  warn(`${headline(result)}\nSeed:   ${seed}${replay ? `\nReplay: ${replay.path}` : ""}`);
  // A client that leaves is the usual end of a server, and no failure.
  if (result.status !== "finished" && result.reason !== "interrupted")
    process.exitCode = EXIT.serviceFailed;
}

function replayFileFor({ replay }: McpFlags, game: string): ReplayFile | undefined {
  if (replay !== undefined) return replay === false ? undefined : new ReplayFile(replay);
  const stem = game.replace(/[^\p{L}\p{N}-]+/gu, "_");
  return new ReplayFile(join("replays", `${stem}-agent.jsonl`), { overwrite: false });
}
