// Runs the bundle of a game or a plug-in, and traces its errors to the lines that its author wrote.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Plugin } from "../core/contract.ts";
import { isRecord } from "../core/data.ts";
import { InputError, isInputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { adoptGame } from "../core/own-game/define.ts";
import { findGame } from "../games/index.ts";

export interface GameBundle {
  file: string;
  code: string;
  map: string;
}

const BUNDLE_NAME = "ergon-game.js";
const FRAMES = /ergon-game\.js:(\d+):(\d+)/g;
const LIBRARY_FILE = /(^|\/)(node_modules|dist\/portable)\//;

export async function gameIn(bundle: GameBundle): Promise<Game> {
  const { file } = bundle;
  const game = adoptGame(await defaultExportOf(bundle), (thrown) => placeOf(thrown, bundle));
  if (!game) {
    throw new InputError(
      `${file}: its default export is not a game. Write: export default defineGame({ … })`,
    );
  }
  // Its replays would be checked against the built-in game's rules, and fail.
  if ((findGame(game.name) ?? game).summary !== game.summary)
    throw new InputError(`${file}: ${game.name} is the name of a built-in game. Choose another.`);
  return game;
}

export async function pluginIn(bundle: GameBundle): Promise<Plugin> {
  const plugin = await defaultExportOf(bundle);
  if (isRecord(plugin) && typeof plugin.name === "string")
    return { ...plugin, name: plugin.name, locate: (thrown) => placeOf(thrown, bundle) };
  throw new InputError(
    `${bundle.file}: its default export is not a plug-in, which is an object with a name and the parts that it adds.`,
  );
}

async function defaultExportOf(bundle: GameBundle): Promise<unknown> {
  const named = `${bundle.code}\n//# sourceURL=${BUNDLE_NAME}`;
  try {
    const url = `data:text/javascript;base64,${Buffer.from(named).toString("base64")}`;
    return ((await import(url)) as { default?: unknown }).default;
  } catch (error) {
    const place = placeOf(error, bundle);
    if (isInputError(error)) throw new InputError(error.message.replace(/^/gm, () => `${place}: `));
    throw new InputError(`${place}: it failed while loading: ${String(error)}`);
  }
}

function placeOf(thrown: unknown, { file, map }: GameBundle): string {
  if (!(thrown instanceof Error)) return file;
  const traces = new TraceMap(map);
  for (const [, row, column] of thrown.stack?.matchAll(FRAMES) ?? []) {
    const { source, line } = originalPositionFor(traces, { line: +row, column: +column - 1 });
    if (source !== null && !LIBRARY_FILE.test(source))
      return `${decodeURIComponent(source)}:${line}`;
  }
  return file;
}
