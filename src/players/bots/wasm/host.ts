import type { Game } from "../../../core/game.ts";
import { parseOrThrow } from "../../../core/schema/problems.ts";
import { identityOf, type Player } from "../../../match/player.ts";
import type { Entrant } from "../../entrant.ts";
import { withDefaults, type BotOptions } from "../options.ts";
import { Simulators } from "../simulate/simulator.ts";
import { admit, compile } from "./admit.ts";
import { instrument } from "./counting/module.ts";
import { naming, wasmContentSchema } from "./freeze.ts";
import { WasmSession, type HostedModule } from "./session.ts";
import { ProgramThread } from "./thread.ts";

/** Compiles a module once. Each match gets an instance of its own, with fresh memory. */
export function hostWasm(game: Game, entrant: Entrant, options: BotOptions): Player {
  const { source, content } = entrant;
  const settings = withDefaults({ ...options, sandbox: true });
  const { base64 } = parseOrThrow(wasmContentSchema, content, `${source}: its frozen copy`);
  const terms = { memoryMb: settings.memoryMb, counted: settings.metering === "counted" };
  const module = naming(source, () =>
    compile(instrument(admit(Buffer.from(base64, "base64")), terms)),
  );
  const idleThreads: ProgramThread[] = [];
  const takeThread = (): ProgramThread => idleThreads.pop() ?? new ProgramThread();
  const bot: HostedModule = { module, settings, idleThreads, takeThread };
  const simulators = new Simulators(game, settings.memoryMb);
  return {
    ...identityOf(entrant),
    join: (seat) => new WasmSession(bot, seat, simulators.forSeat(seat)),
    async close() {
      await Promise.all([
        simulators.close(),
        ...idleThreads.splice(0).map((thread) => thread.stop()),
      ]);
    },
  };
}
