import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { suggest } from "../core/wording.ts";
import { duel } from "./duel/game.ts";
import { forage } from "./forage/game.ts";
import { salvage } from "./salvage/game.ts";

/** Listing a game here puts it in the CLI and enrols it in the conformance suite. */
export const GAMES: readonly Game[] = [duel, salvage, forage];

export function findGame(name: string): Game | undefined {
  return GAMES.find((game) => game.name === name);
}

export function requireGame(name: string): Game {
  const game = findGame(name);
  if (game) return game;
  const names = GAMES.map((known) => known.name);
  throw new InputError(`There is no game called "${name}". ${suggest(name, names)}`);
}
