import { duelScene } from "./duel/scene.ts";
import { forageScene } from "./forage/scene.ts";
import { salvageScene } from "./salvage/scene.ts";
import type { Scene, SceneContext } from "./scene.ts";

/** By the name of the game. One that is not here gets the plain scene. */
export const SCENES = new Map<string, (context: SceneContext<never>) => Scene>([
  ["duel", duelScene],
  ["salvage", salvageScene],
  ["forage", forageScene],
]);
