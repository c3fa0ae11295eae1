import { Option, type Command } from "commander";
import { InputError } from "../../core/errors.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { plural, shorten } from "../../core/wording.ts";
import { debugBot, type DebuggedTurn } from "../../match/debug.ts";
import type { Player } from "../../match/player.ts";
import { requireSeatIn } from "../../match/recorded.ts";
import { importsErgon, isProgram, isScript, meterOf } from "../../players/kinds.ts";
import { closePlayers, freezePlayers, hostPlayers } from "../../players/load.ts";
import type { Header, Identity } from "../../replay/format.ts";
import { botOptionsFrom, withBudgetFlags, type BotFlags } from "../bot-flags.ts";
import { stopSignal } from "../exit.ts";
import { wholeNumber, withExamples, withJsonFlag } from "../options.ts";
import { indent, say, sayJson, warn } from "../print.ts";
import { openReplay, withCodeFlags, type CodeFlags } from "../replay-flags.ts";

interface DebugFlags extends CodeFlags, BotFlags {
  seat: number;
  turn?: number;
  sandbox?: boolean;
  inspect?: number;
  json?: boolean;
}

const LONGEST_ORDERS = 400;

export function define(command: Command): void {
  command
    .description("show a bot the turns of a replay, with no clock, and see where its orders differ")
    .argument("<replay>", "a replay file")
    .argument("<bot>", "a built-in bot, ./bot.ts, ./bot.py, ./bot.wasm, ./folder or cmd:…")
    .requiredOption("--seat <n>", "the seat whose turns the bot is shown, from 0", wholeNumber(0))
    .option("--turn <n>", "report only this turn, after showing it those before", wholeNumber(0))
    .option("--sandbox", "run the bot without trusting it, as a contest did")
    .addOption(
      new Option("--inspect <port>", "make a script wait for a debugger, such as on 9229")
        .argParser(wholeNumber(1, 65_535))
        .conflicts("sandbox"),
    )
    .action(debug);
  withJsonFlag(withBudgetFlags(withCodeFlags(command)));
  withExamples(
    command,
    "ergon debug match.jsonl ./my-bot.ts --seat 0",
    "ergon debug match.jsonl ./my-bot.py --seat 1 --turn 12",
  );
}

async function debug(file: string, bot: string, flags: DebugFlags): Promise<void> {
  const { seat, turn, json } = flags;
  const { replay, game } = await openReplay(file, flags);
  requireSeatIn(replay, seat);
  const signal = stopSignal();
  const options = {
    ...botOptionsFrom(flags, flags.sandbox ?? false),
    signal,
    inspectPort: flags.inspect,
  };
  const entrants = await freezePlayers(game, [bot], options);
  if (!entrants.every(isProgram)) throw new InputError(`debug takes a bot, and ${bot} is not one.`);
  if (flags.inspect !== undefined) announceDebugger(entrants[0], flags.inspect);
  const [player] = await hostPlayers(game, entrants, options);
  const turns: DebuggedTurn[] = [];
  try {
    for await (const played of debugBot({ replay, game, player, seat, turn, signal })) {
      turns.push(played);
      if (!json && (turn !== undefined || isWorthTelling(played))) say(describeTurn(played));
    }
  } finally {
    await closePlayers([player]);
  }
  const original = replay.header.players[seat];
  const isWhole = turn === undefined && turns.every(({ same }) => same);
  const proved = isWhole && player.hash === original.hash && meterOf(player, options) === "counted";
  if (json)
    sayJson({ bot: player.name, seat, sameBot: player.hash === original.hash, proved, turns });
  else say(conclusion(turns, player, original, proved) + caveatFor(player, seat, replay.header));
}

function announceDebugger(bot: Identity, port: number): void {
  if (!isScript(bot))
    throw new InputError(
      `--inspect is for scripts. Start ${bot.source} under its own debugger, with cmd:.`,
    );
  warn(
    `Waiting for a debugger on 127.0.0.1:${port}. Attach your editor, or open chrome://inspect.`,
  );
}

function isWorthTelling({ same, log, forfeit }: DebuggedTurn): boolean {
  return !same || log !== undefined || forfeit !== undefined;
}

function describeTurn({ turn, recorded, orders, same, log = [], forfeit }: DebuggedTurn): string {
  const show = (given: unknown): string =>
    given === null ? "no orders" : shorten(JSON.stringify(given), LONGEST_ORDERS);
  const lines = [
    ...(same
      ? [`orders    ${show(orders)}`]
      : [`recorded  ${show(recorded)}`, `now       ${show(orders)}`]),
    ...log.map((line) => `log       ${line}`),
    ...(forfeit ? [`forfeit   ${forfeit.cause}: ${forfeit.detail}`] : []),
  ];
  return `Turn ${turn} ${same ? "is the same" : "differs"}.\n${indent(lines.join("\n"))}\n`;
}

function conclusion(
  turns: DebuggedTurn[],
  player: Player,
  original: Identity,
  proved: boolean,
): string {
  const differing = turns.filter(({ same }) => !same);
  const all = plural(turns.length, "turn");
  if (differing.length > 0)
    return `${player.name} differs from ${original.name} in ${differing.length} of ${all}, first in turn ${differing[0].turn}.`;
  const alike = `${player.name} gives the same orders as ${original.name} in ${turns.length > 1 ? "all " : ""}${all}.`;
  return proved
    ? `${alike}\nIts hash is the replay's and its work is counted, so this very bot chose them.`
    : alike;
}

function caveatFor(player: Player, seat: number, { players, version }: Header): string {
  if (version === ERGON_VERSION || !importsErgon(player) || player.hash === players[seat].hash)
    return "";
  return `\nIts hash is not the replay's, but an upgrade alone can change a script's. Ergon ${version} made this replay, so only that version can tell whether it is the same bot.`;
}
