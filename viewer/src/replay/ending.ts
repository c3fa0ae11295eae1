import { plural, printable } from "../../../src/core/wording.ts";
import { headline } from "../../../src/replay/headline.ts";
import { abbreviated, inSentence } from "../names.ts";
import type { Recording } from "./recording.ts";

const LONGEST_NAME = 40;

/** How a recording ends, in a sentence or two. */
export function describeEnding({ replay: { footer, turns } }: Recording): string {
  const after = `after ${plural(turns.length, "turn")}`;
  if (!footer) return `The recording breaks off ${after}, with no result.`;
  const { players, winner, status, detail = "" } = footer.result;
  if (players.length === 0) {
    return status === "finished"
      ? `The simulation ended ${after}.`
      : `The simulation was stopped ${after}, before its end. ${printable(detail)}`;
  }
  const names = abbreviated(
    players.map(({ name }) => name),
    LONGEST_NAME,
  );
  return headline({
    ...footer.result,
    detail: printable(detail),
    players: players.map((player, seat) => ({ ...player, name: inSentence(names[seat]) })),
    // An edited file may name a winner who did not play.
    winner: winner !== null && winner in players ? winner : null,
  });
}
