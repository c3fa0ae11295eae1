// The first prompt's list of rejected orders always named the nearest word, however far it was.
// Its answers are kept under those very words.
import leven from "leven";
import type { Rejection } from "../../core/orders.ts";

const LONGEST_WORD = 60;
/** Inside an item of a list, the reason starts with the path from that item on. */
const ADVICE =
  /^((?:(.*?) )??(?:is not a known key|cannot be ("(?:[^"\\]|\\.)*"))\.) (?:Did you mean ".*"\? )?Choose from (.*)\.$/;

export function withFirstHint(rejection: Rejection): Rejection {
  const match = ADVICE.exec(rejection.reason);
  if (!match) return rejection;
  const [, cause, path = rejection.path, quoted, list] = match as (string | undefined)[];
  const word = quoted ? (JSON.parse(quoted) as string) : (path.split(".").at(-1) ?? "");
  const known = (list ?? "").split(", ");
  const choice = known.length > 1 ? ` Choose from ${list}.` : "";
  return { ...rejection, reason: `${cause} Did you mean "${nearest(word, known)}"?${choice}` };
}

function nearest(word: string, known: readonly string[]): string {
  const typed = word.slice(0, LONGEST_WORD).toLowerCase();
  const distances = known.map((name) => {
    const candidate = name.toLowerCase();
    const related = typed.length > 2 && (candidate.includes(typed) || typed.includes(candidate));
    return leven(typed, candidate) / (related ? 4 : 1);
  });
  return known[distances.indexOf(Math.min(...distances))];
}
