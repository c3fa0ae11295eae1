import { plural } from "../core/wording.ts";
import type { MatchResult } from "./format.ts";

const REASONS: Record<string, string> = {
  destroyed: "by destroying the enemy",
  "turn-limit": "on points",
  forfeit: "by forfeit",
};

/** Who won and why, in one sentence. */
export function headline({
  status,
  reason,
  detail = "",
  winner,
  turns,
  players,
}: MatchResult): string {
  const after = `after ${plural(turns, "turn")}`;
  if (status === "void") return `The match is void ${after}, and nobody lost. ${detail}`;
  if (status === "stopped") return `The match stopped ${after}, with no winner. ${detail}`;
  if (winner !== null)
    return `${players[winner].name} wins ${REASONS[reason] ?? `(${reason})`} ${after}.`;
  if (players.length < 2) return `It ended ${after} (${reason}).`;
  const first = players.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return `${first.join(" and ")} draw ${after} (${reason}).`;
}
