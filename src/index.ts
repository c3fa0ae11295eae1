export * from "./portable.ts";

export { loadConfig, type ConfigSources } from "./files/config.ts";
export { loadGame, loadPlugin } from "./files/game-module.ts";
export { readReplay } from "./files/replay-reader.ts";
export { ReplayFile } from "./files/replay-writer.ts";
export { loadScenario, type ScenarioSources } from "./files/scenario.ts";
export { createBot, type KitLanguage } from "./players/bots/kit.ts";
export { closePlayers, loadPlayers, type PlayerOptions, type PlayerSpec } from "./players/load.ts";
// It takes the place of the portable one, which has no threads.
export { simulate } from "./simulation/threads/simulate.ts";

export * from "./contest/public.ts";
export * from "./league/eval/public.ts";
export * from "./league/public.ts";
export * from "./players/public.ts";
export * from "./simulation/public.ts";
export * from "./server/public.ts";
export * from "./training/public.ts";
