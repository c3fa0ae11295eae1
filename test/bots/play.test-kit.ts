import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import {
  closePlayers,
  duel,
  loadPlayers,
  playMatch,
  type Game,
  type MatchOptions,
  type PlayerOptions,
  type ReplayLine,
} from "../../src/index.ts";
import { scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";

export const hasPython = program("python3") !== undefined;
export const hasSandbox = hasPython && program("bwrap") !== undefined;

const TURNS = 4;
const SHORT = { time: { maxTurns: TURNS } };

export interface Setting extends PlayerOptions, Partial<MatchOptions> {}

function split({ sandbox, metering, compute, computeBank, memoryMb, buildMs, ...match }: Setting) {
  return { bots: { sandbox, metering, compute, computeBank, memoryMb, buildMs }, match };
}

/** The players are closed when the test ends. */
export async function hosted(
  written: Parameters<typeof loadPlayers>[1],
  { game = duel as Game, signal, ...setting }: Setting = {},
) {
  const players = await loadPlayers(game, written, { ...split(setting).bots, signal });
  onTestFinished(() => closePlayers(players));
  return players;
}

/** A short duel unless told otherwise, as the first player's author would look at it. */
export async function played(players: MatchOptions["players"], setting: Setting = {}) {
  const { match } = split(setting);
  const lines: ReplayLine[] = [];
  const result = await playMatch({
    game: duel as Game,
    seed: 1,
    config: setting.game ? undefined : SHORT,
    ...match,
    players,
    record: (line) => void lines.push(line),
  });
  const turns = lines.filter((line) => "turn" in line);
  const reports = lines
    .flatMap((line) => ("interruption" in line ? line.interruption : "turn" in line ? line : []))
    .map((turn) => turn.reports?.[0] ?? {});
  return {
    ...result,
    reports,
    forfeit: result.players[0].forfeit,
    log: reports.flatMap(({ log = [] }) => log),
    orders: turns.map(({ orders }) => orders[0]),
    rejected: turns.flatMap(({ rejected }) => rejected),
  };
}

/** Plays the bot at this path against `idle`. */
export async function play(bot: string, setting: Setting = {}) {
  return played(await hosted([bot, "idle"], setting), setting);
}

/** The path of the first of these files, in a new folder. */
export function botOf(files: Record<string, string>): string {
  return join(scratch(files), Object.keys(files)[0]);
}

export const script = (code: string) => botOf({ "bot.ts": code });

/** The orders of the clean Python bot, which differ from turn to turn. */
export const CLEAN_ORDERS = ["forward", "left", "backward", "right"].map((move) => ({ move }));

/** A clean bot, apart from the parts that are given. */
export function pythonCode({ start = "", turn = "send(reply)", end = "" } = {}): string {
  const indented = (code: string) => code.replaceAll("\n", "\n        ");
  return `import json, os, subprocess, sys, time
def send(message):
    print(json.dumps(message), flush=True)
${start}
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        send({"type": "ready"})
    elif message["type"] == "turn":
        turn = message["turn"]
        reply = {"turn": turn, "orders": ${JSON.stringify(CLEAN_ORDERS)}[turn % 4]}
        ${indented(turn)}
${end}
`;
}

export const python = (parts?: Parameters<typeof pythonCode>[0]) =>
  botOf({ "bot.py": pythonCode(parts) });

/** The processes whose command lines hold this text. */
export function runningWith(mark: string): string[] {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "latin1").includes(mark);
    } catch {
      return false;
    }
  });
}
