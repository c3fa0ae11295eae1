import type { Game } from "../../../core/game.ts";
import { parseOrThrow } from "../../../core/schema/problems.ts";
import { identityOf, type Player } from "../../../match/player.ts";
import type { Entrant } from "../../entrant.ts";
import type { PlayerOptions } from "../../options.ts";
import { withDefaults } from "../options.ts";
import { Simulators } from "../simulate/simulator.ts";
import { requireFrozenCopy } from "../travel.ts";
import { processContentSchema } from "./content.ts";
import { Installation } from "./installation.ts";
import { ProcessSession } from "./session.ts";

/** Unpacks, builds and checks a bot once. Each match then starts a process of its own. */
export async function hostProcess(
  game: Game,
  entrant: Entrant,
  given: PlayerOptions,
): Promise<Player> {
  const { source, content } = entrant;
  const options = withDefaults(given);
  if (options.sandbox) requireFrozenCopy(entrant);
  const checked = parseOrThrow(processContentSchema, content, `${source}: its frozen copy`);
  const installation = new Installation(source, checked, options);
  try {
    const program = await installation.install(given.signal);
    const simulators = new Simulators(game, options.memoryMb);
    return {
      ...identityOf(entrant),
      join: (seat) => new ProcessSession(program, seat, simulators.forSeat(seat)),
      close: () => simulators.close().finally(() => installation.close()),
    };
  } catch (error) {
    await installation.close();
    throw error;
  }
}
