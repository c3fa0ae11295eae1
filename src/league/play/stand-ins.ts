// Players for a contest, which must go on whatever one entry does.
import { isInputError } from "../../core/errors.ts";
import { errorCode } from "../../files/disk.ts";
import { Forfeit, identityOf, type Player } from "../../match/player.ts";
import type { Identity } from "../../replay/format.ts";
import { STALLS_TO_BENCH } from "../limits.ts";

export function benched(identity: Identity): Player {
  const detail = `It was benched, after it had failed to start in ${STALLS_TO_BENCH} matches in a row.`;
  return forfeiting(identity, new Forfeit("timeout", detail));
}

/** A bot can make its own build fail, or say that a package is missing. Here that is its own loss. */
export async function answerable(
  hosting: Promise<Player>,
  identity: () => Identity,
): Promise<Player> {
  try {
    return forfeitingIfUnready(await hosting);
  } catch (error) {
    return forfeiting(identity(), asForfeit(error));
  }
}

function forfeitingIfUnready(player: Player): Player {
  return {
    ...player,
    join(seat) {
      const session = player.join(seat);
      const ready = session.ready?.bind(session);
      if (ready)
        session.ready = () => ready().catch((error: unknown) => Promise.reject(asForfeit(error)));
      return session;
    },
  };
}

function forfeiting(identity: Identity, forfeit: Forfeit): Player {
  const refuse = (): Promise<never> => Promise.reject(forfeit);
  return { ...identityOf(identity), join: () => ({ timed: false, ready: refuse, act: refuse }) };
}

/** Any other error is thrown on, as is one from this machine's disk. */
function asForfeit(error: unknown): Forfeit {
  if (!isInputError(error) || errorCode(error.cause) === "ENOSPC") throw error;
  return new Forfeit("crash", error.message);
}
