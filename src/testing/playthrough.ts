import type { Counted } from "../core/contract.ts";
import { isList, isRecord, type Path } from "../core/data.ts";
import type { Game } from "../core/game.ts";
import type { World } from "../core/world.ts";
import { playMatch } from "../match/play-match.ts";
import type { MatchResult } from "../replay/format.ts";

export interface Subject {
  game: Game;
  config: unknown;
  players: number;
}

export interface Playthrough {
  /** By turn, then by player. */
  orders: unknown[][];
  result: MatchResult;
  replay: string;
}

export function ensure(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

export function newWorld({ game, config, players }: Subject, seed: number): World {
  return game.create({ seed, config, players });
}

export function throughJson(state: Counted): Counted {
  return JSON.parse(JSON.stringify(state)) as Counted;
}

export async function playThrough(
  { game, config }: Subject,
  seed: number,
  bots: string[],
): Promise<Playthrough> {
  const orders: unknown[][] = [];
  let replay = "";
  const result = await playMatch({
    game,
    config,
    seed,
    players: bots,
    record(line, text) {
      replay += `${text}\n`;
      if ("orders" in line) orders.push(line.orders);
    },
  });
  for (const { name, forfeit } of result.players)
    ensure(!forfeit, `${name} forfeited: ${forfeit?.detail ?? ""}`);
  return { orders, result, replay };
}

/** Every number in some plain data, with its place. */
export function numbersIn(value: unknown, path: Path = []): { path: Path; value: number }[] {
  if (typeof value === "number") return [{ path, value }];
  if (isList(value)) return value.flatMap((item, index) => numbersIn(item, [...path, index]));
  return isRecord(value)
    ? Object.entries(value).flatMap(([key, child]) => numbersIn(child, [...path, key]))
    : [];
}
