// Tries one frozen entrant in real matches, and puts what went wrong in its author's terms.
import { gunzipSync } from "node:zlib";
import { problemsIn } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { describeRejection } from "../../core/orders.ts";
import { plural } from "../../core/wording.ts";
import { sourceOf } from "../../files/game-module.ts";
import type { Entrant } from "../../players/entrant.ts";
import { isBotFromFiles } from "../../players/kinds.ts";
import { freezePlayers } from "../../players/load.ts";
import type { PlayerResult, ReplayLine } from "../../replay/format.ts";
import { packEntrant, type Batch, type Played } from "../play/batch.ts";
import type { BotSettings } from "../play/bot-settings.ts";
import type { Executor } from "../play/executor.ts";
import { pack } from "../play/payload.ts";

const MOST_REASONS = 3;

const FORFEITS: Record<string, string> = {
  crash: "It crashed",
  timeout: "It ran out of time",
  budget: "It used up its compute budget",
  memory: "It ran out of memory",
};

export interface Problem {
  message: string;
}

export interface Findings {
  /** It was built, and played its matches to their end. */
  ok: boolean;
  /** It was built and started, even if it then forfeited. */
  playable: boolean;
  problems: Problem[];
  /** What its author should know, though it loses no match by it. */
  warnings: Problem[];
}

/** The contest's conditions. */
export interface Conditions {
  game: Game;
  config: unknown;
  preset?: string;
  bots: BotSettings;
  executor: Executor;
  /** Two if left out, or as near to that as the game allows. */
  seats?: number;
  /** Never the contest's own, since a bot's logs could give it away. */
  seed?: number;
  /** One in the first seat, and a second in the last; 2 if left out. */
  matches?: 1 | 2;
  signal?: AbortSignal;
}

export function usualSeats({ seats }: Game): number {
  return Math.min(Math.max(2, seats.min), seats.max);
}

export function unplayable(error: unknown): Findings {
  const problems = problemsIn(error).map((message) => ({ message }));
  return { ok: false, playable: false, problems, warnings: [] };
}

/** Only a bot of your own plays. Any other entrant is just made ready, which costs nothing. */
export async function checkEntrant(entrant: Entrant, conditions: Conditions): Promise<Findings> {
  const {
    executor,
    seats = usualSeats(conditions.game),
    signal = new AbortController().signal,
  } = conditions;
  const batch = await batchFor(entrant, conditions);
  const warnings = new Set<string>();
  const findings = (...problems: string[]): Findings => ({
    ok: problems.length === 0,
    playable: true,
    problems: problems.map((message) => ({ message })),
    warnings: [...warnings].slice(0, 1).map((message) => ({ message })),
  });
  try {
    if (!isBotFromFiles(entrant)) await executor.play(batch, signal);
    const ownSeats = isBotFromFiles(entrant) ? [...new Set([0, seats - 1])] : [];
    for (const seat of ownSeats.slice(0, conditions.matches)) {
      const rival = batch.entrants.length - 1;
      const seated = Array.from({ length: seats }, (_, i) => (i === seat ? 0 : rival));
      const matches = [{ seed: conditions.seed ?? 1, seats: seated }];
      const played = (await executor.play({ ...batch, matches }, signal)).played.at(0);
      if (played?.result.status !== "finished") return findings("Its check was interrupted.");
      const own = played.result.players.filter((_, i) => seated[i] === 0);
      const forfeit = own.find((player) => player.forfeit)?.forfeit;
      for (const warning of rejections(played, seat)) warnings.add(warning);
      if (forfeit) return findings(describeForfeit(forfeit, seat));
    }
    return findings();
  } catch (error) {
    return unplayable(error);
  }
}

/** Its rival is the game's `random`, or its first built-in bot, or else a copy of itself. */
async function batchFor(entrant: Entrant, conditions: Conditions): Promise<Batch> {
  const { game, config, preset, bots } = conditions;
  const names = game.botNames.includes("random") ? ["random"] : game.botNames.slice(0, 1);
  const entrants = [entrant, ...(await freezePlayers(game, names, {}))].map(packEntrant);
  const replays = conditions.matches !== 1;
  return { game: pack(sourceOf(game)), config, preset, entrants, matches: [], bots, replays };
}

function describeForfeit(
  { cause, turn, detail }: NonNullable<PlayerResult["forfeit"]>,
  seat: number,
): string {
  const what = FORFEITS[cause] ?? `It forfeited (${cause})`;
  return `${what} in turn ${turn} as player ${seat}, and so lost the match.\n${detail}`.trimEnd();
}

function rejections({ result, replay }: Played, seat: number): string[] {
  const count = result.players[seat].rejectedOrders;
  if (count === 0 || !replay) return [];
  const firsts = new Map<string, string>();
  for (const text of gunzipSync(replay.gzipped).toString().trimEnd().split("\n")) {
    const line = JSON.parse(text) as ReplayLine;
    if (!("rejected" in line)) continue;
    for (const { path, reason } of line.rejected.filter(({ player }) => player === seat))
      if (!firsts.has(path))
        firsts.set(path, `turn ${line.turn}: ${describeRejection({ player: seat, path, reason })}`);
    if (firsts.size >= MOST_REASONS) break;
  }
  const lead = `The game rejected ${plural(count, "order")} in ${plural(result.turns, "turn")}.`;
  return [[lead, ...[...firsts.values()].slice(0, MOST_REASONS)].join("\n")];
}
