import type { VNode } from "preact";
import { useViewing } from "./context.ts";
import { Name, PlayerMark } from "./parts.tsx";

export function PlayerName({ player }: { player: number }): VNode {
  const { accounts, splitAccounts } = useViewing();
  return (
    <span class="player">
      <PlayerMark player={player} />
      <Name parts={splitAccounts.get(accounts[player])} />
    </span>
  );
}
