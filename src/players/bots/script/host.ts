import { InputError } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import { parseOrThrow } from "../../../core/schema/problems.ts";
import { sourceOf } from "../../../files/game-module.ts";
import { identityOf, type Player } from "../../../match/player.ts";
import type { Entrant } from "../../entrant.ts";
import { withDefaults, type BotOptions } from "../options.ts";
import { scriptContentSchema } from "./freeze.ts";
import { REQUIRE } from "./imports.ts";
import { WorkerPool } from "./pool.ts";
import { ScriptSession } from "./session.ts";

const WAYS_OUT = new RegExp(`fetch|WebSocket|EventSource|process|${REQUIRE}`);

let hosted = 0;

export function hostScript(game: Game, entrant: Entrant, given: BotOptions): Player {
  const { source, content } = entrant;
  const options = withDefaults(given);
  const { code, map, needs } = parseOrThrow(
    scriptContentSchema,
    content,
    `${source}: its frozen copy`,
  );
  const bundle = { game: sourceOf(game), code };
  const { sandbox, memoryMb } = options;
  // It was frozen on trust, and has reached a worker that has none.
  if (sandbox && needs !== undefined)
    throw new InputError(`${source}: a sandboxed script cannot import Node's module "${needs}".`);
  const workerOptions = { sandbox, memoryMb, mayConnect: !sandbox && WAYS_OUT.test(code) };
  const script = { id: ++hosted, bundle, map, options, workerOptions, pool: WorkerPool.join() };
  let closing: Promise<void> | undefined;
  return {
    ...identityOf(entrant),
    join: (seat) => new ScriptSession(script, seat),
    close: () => (closing ??= script.pool.leave()),
  };
}
