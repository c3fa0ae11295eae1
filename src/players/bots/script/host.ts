import { pathToFileURL } from "node:url";
import { InputError } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import { parseOrThrow } from "../../../core/schema/problems.ts";
import { sourceOf } from "../../../files/game-module.ts";
import { installedPath } from "../../../files/install.ts";
import { identityOf, type Player } from "../../../match/player.ts";
import type { Entrant } from "../../entrant.ts";
import type { PlayerOptions } from "../../options.ts";
import type { Reaper } from "../child/reaper.ts";
import { scriptMetering, withDefaults } from "../options.ts";
import type { Launcher } from "../process/launcher.ts";
import { sandboxLauncher } from "../sandbox/bubblewrap.ts";
import { scriptContentSchema, type ScriptContent } from "./freeze.ts";
import { packageFoldersAbove, REQUIRE } from "./imports.ts";
import { WorkerPool } from "./pool.ts";
import { ScriptSession } from "./session.ts";
import { newBundleId } from "./wire.ts";
import type { WorkerOptions } from "./worker.ts";

const WAYS_OUT = new RegExp(`fetch|WebSocket|EventSource|process|${REQUIRE}`);

export async function hostScript(
  game: Game,
  entrant: Entrant,
  given: PlayerOptions,
): Promise<Player> {
  const { source } = entrant;
  const options = withDefaults(given);
  const { sandbox, memoryMb } = options;
  const content = parseOrThrow(scriptContentSchema, entrant.content, `${source}: its frozen copy`);
  // It was frozen on trust, and has reached a worker that has none.
  if (sandbox && content.needs !== undefined)
    throw new InputError(
      `${source}: a sandboxed script cannot import Node's module "${content.needs}".`,
    );
  const inspectPort = sandbox ? undefined : given.inspectPort;
  const code = inspectPort === undefined ? content.code : withSourceMap(content);
  const bundle = { game: sourceOf(game), code };
  const role = scriptMetering(options) === "counted" ? "counted" : "native";
  const mayConnect = !sandbox && WAYS_OUT.test(code);
  const workerOptions: WorkerOptions = { role, memoryMb, mayConnect, inspectPort };
  const pool = WorkerPool.join();
  try {
    if (sandbox && role === "native")
      workerOptions.sandbox = await nodeSandbox(source, pool.reaper);
  } catch (error) {
    await pool.leave();
    throw error;
  }
  const script = { id: newBundleId(), bundle, map: content.map, options, workerOptions, pool };
  let closing: Promise<void> | undefined;
  return {
    ...identityOf(entrant),
    join: (seat) => new ScriptSession(script, seat),
    close: () => (closing ??= pool.leave()),
  };
}

/** Bubblewrap, showing the worker its own code and no more of Ergon's folder. */
function nodeSandbox(source: string, reaper: Reaper): Promise<Launcher> {
  const own = [installedPath("package.json"), installedPath("dist")];
  const folders = [...packageFoldersAbove(installedPath()), ...own];
  return sandboxLauncher(source, reaper, { toolchains: [{ folders, env: { TZ: "UTC" } }] });
}

/** Lets a debugger put its breakpoints in the author's own files. */
function withSourceMap({ code, map }: ScriptContent): string {
  const rooted = { ...(JSON.parse(map) as object), sourceRoot: `${pathToFileURL(".").href}/` };
  const base64 = Buffer.from(JSON.stringify(rooted)).toString("base64");
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${base64}`;
}
