import type { VNode } from "preact";
import { useViewing } from "./context.ts";
import { PlayerMark } from "./parts.tsx";

export function PlayerName({ player }: { player: number }): VNode {
  const name = useViewing().accounts[player];
  return (
    <span class="player" title={name}>
      <PlayerMark player={player} />
      <bdi>{name}</bdi>
    </span>
  );
}
