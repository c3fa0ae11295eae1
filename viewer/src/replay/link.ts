// The part of the address that names a moment: #turn=12&substep=40.
import type { Playback } from "./playback.ts";

export function linkTo({ turn, substep }: Pick<Playback, "turn" | "substep">): string {
  return substep > 0 ? `#turn=${turn}&substep=${substep}` : `#turn=${turn}`;
}

export function readLink(hash: string): { turn: number; substep: number } | undefined {
  const parts = new URLSearchParams(hash.slice(1));
  const [turn, substep] = ["turn", "substep"].map((key) => /^\d+$/.exec(parts.get(key) ?? "")?.[0]);
  return turn === undefined ? undefined : { turn: Number(turn), substep: Number(substep ?? 0) };
}
