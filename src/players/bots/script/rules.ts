import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { GameSource } from "../../../files/game-module.ts";
import { workerPath } from "../../../files/install.ts";
import type { Simulate } from "../simulate/answer.ts";
import type { ModelSeat } from "../simulate/model.ts";
import type * as RulesHalf from "./rules.worker.ts";
import type { ScriptBundle } from "./wire.ts";

export type Rules = (seat: ModelSeat) => Simulate;

/**
 * The games take longer to load than Node does. A script that names `simulate` gets them now, off
 * its clock. Any other gets them only if it calls it after all, as an obfuscated one may.
 */
export async function rulesFor({ game: source, code }: ScriptBundle): Promise<Rules> {
  if ("name" in source && !source.plugins && !code.includes("simulate")) {
    return (seat) => {
      const half = createRequire(import.meta.url)(workerPath("rules")) as typeof RulesHalf;
      const game = half.requireGame(source.name);
      return half.simulateFor(game.withRules(source.rulesVersion ?? game.rulesVersion), seat);
    };
  }
  return loadRules(source);
}

export async function loadRules(source: GameSource): Promise<Rules> {
  const half = (await import(pathToFileURL(workerPath("rules")).href)) as typeof RulesHalf;
  const game = await half.gameFrom(source);
  return (seat) => half.simulateFor(game, seat);
}
