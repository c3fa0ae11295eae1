// The player `replay:match.jsonl`, which gives the orders of a recorded match.
import { basename } from "node:path";
import * as z from "zod";
import { sha256Hex } from "../core/determinism/hash.ts";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { parseOrThrow } from "../core/schema/problems.ts";
import { within } from "../files/paths.ts";
import { readReplay } from "../files/replay-reader.ts";
import { identityOf, type Player } from "../match/player.ts";
import { ordersIn, recordedPlayer, requireSeatIn } from "../match/recorded.ts";
import type { Replay } from "../replay/format.ts";
import type { Entrant, Frozen } from "./entrant.ts";

const WRITTEN = /^replay:(.*?)(?:,seat=(\d+))?$/is;

const contentSchema = z.object({
  orders: z.array(z.array(z.unknown())),
  seat: z.number().optional(),
});

export async function freezeReplayed(
  game: Game,
  written: string,
  folder: string,
): Promise<Frozen<unknown>> {
  const [, path = "", number] = WRITTEN.exec(written) ?? [];
  if (path === "") throw new InputError("Name the replay, as in replay:match.jsonl,seat=1.");
  const replay = await readReplay(within(folder, path));
  const { header } = replay;
  if (header.game !== game.name)
    throw new InputError(`${path} is a match of ${header.game}, not of ${game.name}.`);
  const seat = number === undefined ? undefined : Number(number);
  requireSeatIn(replay, seat ?? 0);
  return frozenOrders(basename(path).replace(/\.jsonl(\.gz)?$/i, ""), replay, seat);
}

/** In whichever seat it takes, it gives the orders that were given there. */
export function replayedEntrant(replay: Replay): Entrant {
  return { ...frozenOrders("replay", replay), source: "replay:" };
}

function frozenOrders(name: string, replay: Replay, seat?: number): Frozen<unknown> {
  const content = { orders: ordersIn(replay), seat };
  return { name, kind: "replay", hash: sha256Hex(JSON.stringify(content)), content };
}

export function hostReplayed(entrant: Entrant): Player {
  const { orders, seat } = parseOrThrow(contentSchema, entrant.content, entrant.source);
  return recordedPlayer(identityOf(entrant), orders, seat);
}
