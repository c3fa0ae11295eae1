// A thread that checks replays. All its tasks are for the same game.
import type { Game } from "../../core/game.ts";
import { gameFrom, type GameSource } from "../../files/game-module.ts";
import { failureOf, type Failure } from "../play/batch.ts";
import { unpack, type Payload } from "../play/payload.ts";
import { CHECKS, type CheckName, type Finding, type Item } from "./checks.ts";

export interface Task<Name extends CheckName> {
  name: Name;
  items: Item<Name>[];
  /** A `GameSource`. */
  game: Payload | undefined;
}

let loaded: Game | undefined;

export async function check<Name extends CheckName>({
  name,
  items,
  game,
}: Task<Name>): Promise<Finding<Name>[] | { failure: Failure }> {
  try {
    loaded ??= game && (await gameFrom(unpack(game) as GameSource));
    const findings: Finding<Name>[] = [];
    for (const item of items) findings.push(await CHECKS[name](item, loaded));
    return findings;
  } catch (error) {
    return { failure: failureOf(error) };
  }
}
