import type { Command } from "commander";
import { InputError, isInputError } from "../../core/errors.ts";
import { requireSeats, type Game } from "../../core/game.ts";
import { REPLAY, requireHarmless } from "../../files/outputs.ts";
import { playMatch } from "../../match/play-match.ts";
import type { Player } from "../../match/player.ts";
import { isModel, isPerson } from "../../players/kinds.ts";
import { closePlayers, freezePlayers, hostPlayers } from "../../players/load.ts";
import type { MatchResult } from "../../replay/format.ts";
import { headline } from "../../replay/headline.ts";
import { allSinks, type ReplaySink } from "../../replay/recorder.ts";
import { botOptionsFrom, SANDBOX_FLAG, withBotFlags, type BotFlags } from "../bot-flags.ts";
import { exitCodeOf, stopSignal } from "../exit.ts";
import { describeMatch } from "../match-report.ts";
import {
  allTraces,
  onEvents,
  sayEvent,
  warnOfLogs,
  warnOfRejections,
  type DatedEvent,
  type Trace,
} from "../match-trace.ts";
import { modelOptionsFrom, withModelFlags, type ModelFlags } from "../model-flags.ts";
import { begunScenario } from "../models/begun.ts";
import { continuationOf, type Continuation } from "../models/continuation.ts";
import { warnOfModelTurns } from "../models/trace.ts";
import { drawSeed, GAME_HELP, withCommonFlags, withExamples } from "../options.ts";
import { startFrom, withPlayOnFlags, type PlayOnFlags } from "../play-on.ts";
import { say, sayJson, warn } from "../print.ts";
import {
  describeRecording,
  replayFileFor,
  withRecordingFlags,
  type RecordingFlags,
} from "../recording.ts";
import { openLiveView, withWatchFlags, type WatchFlags } from "../watch.ts";

interface RunFlags extends PlayOnFlags, BotFlags, ModelFlags, RecordingFlags, WatchFlags {
  events?: boolean;
  logs?: boolean;
  sandbox?: boolean;
  dryRun?: boolean;
}

interface Setup {
  seed: number;
  config: unknown;
  preset?: string;
  signal: AbortSignal;
  record?: ReplaySink;
}

export function define(command: Command): void {
  command
    .description("play one match")
    .argument("<game>", GAME_HELP)
    .argument(
      "<player...>",
      "a built-in bot, a bot's file, folder or zip, cmd:COMMAND, llm:provider/model, replay:FILE or human; write name=player to name it",
    )

    .option("--events", "print each event with its turn and sub-step")
    .option("--logs", "print what the bots log")
    .option(...SANDBOX_FLAG)
    .option("--dry-run", "print each model's first prompt and an estimate, and call nobody")
    .action(run);
  withModelFlags(
    withBotFlags(withWatchFlags(withPlayOnFlags(withCommonFlags(withRecordingFlags(command))))),
  );
  withExamples(
    command,
    "ergon run duel charger sniper",
    "ergon run duel ./my-bot.ts bomber --seed 7 --set ship.speed=4 --events",
    "ergon run duel ./my-bot.ts bomber --from match.jsonl --turn 12",
    "ergon run duel llm:anthropic/<model> llm:ollama/<model>,temperature=0 --max-tokens 500000",
  );
}

async function run(gameName: string, written: string[], flags: RunFlags): Promise<void> {
  const asked = await startFrom(gameName, written.length, flags);
  const { name, seats } = asked.game;
  requireSeats({ name, seats: { ...seats, min: Math.max(1, seats.min) } }, written.length);
  if (flags.replay) requireHarmless([[flags.replay, REPLAY]], [flags.config, flags.from]);
  const options = {
    ...botOptionsFrom(flags, flags.sandbox ?? false),
    models: modelOptionsFrom(flags),
  };
  const entrants = await freezePlayers(asked.game, written, options);
  const begun = flags.from
    ? undefined
    : await begunScenario(asked.game, entrants, flags, options.models);
  const { game, config } = begun ?? asked;
  const { seed = drawSeed(), preset } = asked;
  if (flags.dryRun) {
    const { dryRun } = await import("../models/dry-run.ts");
    dryRun(game, entrants, { seed, config, json: flags.json });
    return;
  }
  const signal = stopSignal();
  const liveView = await openLiveView(flags, entrants, signal);
  let players: Player[] = [];
  try {
    players = await hostPlayers(game, entrants, { ...options, signal, human: liveView?.human });
    const result = await playAndReport(game, players.map(asked.seat), flags, {
      seed,
      preset,
      config,
      signal,
      record: liveView?.record,
    });
    process.exitCode = exitCodeOf(result);
    await liveView?.finish();
  } finally {
    await closePlayers(players);
    await liveView?.close();
  }
}

async function playAndReport(
  game: Game,
  players: Player[],
  flags: RunFlags,
  match: Setup,
): Promise<MatchResult> {
  const { seed } = match;
  const { turnMs, bankMs } = flags;
  const hasModels = players.some(isModel);
  const names = players.map(({ name }) => name);
  const nameParts = [game.name, names.join("-vs-"), String(seed)];
  const replay = replayFileFor(flags, nameParts, game.turns(match.config));
  const events: DatedEvent[] = [];
  const continuation = (): Continuation => continuationOf(process.argv.slice(2), flags, seed);
  let hasBegun = false;
  // A person who plays may be reading the terminal too.
  const isTraceSecret = game.hidesInformation && players.some(isPerson);
  const { onTurn, release } = allTraces(
    [
      hasModels && (({ wasPlayed }) => (hasBegun ||= wasPlayed)),
      hasModels && warnOfModelTurns(names),
      ...tracesFor(flags, game, names, events),
    ],
    isTraceSecret,
  );
  // The seed comes first, because a match that is killed can be continued only with it.
  if (hasModels && !isTraceSecret) warn(`${game.name}, seed ${seed}: ${names.join(" vs ")}`);
  const record = allSinks(replay?.record, match.record);
  const limits = { turnMs, bankMs };
  const result = await playMatch({ ...match, game, players, limits, record, onTurn })
    .finally(release)
    .catch((error: unknown) => {
      // A key can be revoked, or a disk fill up, after turns that were paid for.
      if (!hasBegun || !isInputError(error)) throw error;
      throw new InputError(`${error.message}\n\n${continuation().advice}`);
    });
  const next = hasModels && result.status !== "finished" ? continuation() : undefined;
  report(result, flags, { replay: replay?.path, events, next });
  return result;
}

/** Under `--json` the events are not printed, but kept in `events`. */
function tracesFor(flags: RunFlags, game: Game, names: string[], events: DatedEvent[]): Trace[] {
  const take = (event: DatedEvent): void =>
    flags.json ? void events.push(event) : sayEvent(game, event);
  return [
    warnOfRejections(names),
    ...(flags.logs ? [warnOfLogs(names)] : []),
    ...(flags.events ? [onEvents(take)] : []),
  ];
}

function report(
  result: MatchResult,
  flags: RunFlags,
  { replay, events, next }: { replay?: string; events: DatedEvent[]; next?: Continuation },
): void {
  if (flags.json) {
    const extras = { ...(flags.events && { events }), ...(next && { continue: next.command }) };
    sayJson({ ...result, replay: replay ?? null, ...extras });
    if (next) warn(headline(result));
  } else {
    const where = describeRecording(result.seed, replay);
    say(`${flags.events ? "\n" : ""}${describeMatch(result)}\n\n${where}`);
  }
  if (next) warn(`\n${next.advice}`);
}
