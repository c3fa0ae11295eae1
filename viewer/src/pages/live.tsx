import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useWatched } from "../changes.ts";
import { LiveViewing } from "../play/live-viewing.ts";
import { LiveMatch } from "../replay/live.ts";
import { MatchPage } from "./match.tsx";
import { MessagePage } from "./message.tsx";

export function LivePage({ token }: { token: string }): VNode {
  const live = useMemo(() => new LiveMatch(token), [token]);
  const following = useMemo(() => new LiveViewing(live), [live]);
  const viewing = useWatched(live.changes, () => following.viewing);
  const trouble = useWatched(live.changes, () => live.trouble);
  const isOver = useWatched(live.changes, () => live.isOver);
  useLayoutEffect(() => () => following.close(), [following]);
  if (viewing) return <MatchPage key={viewing} viewing={viewing} />;
  if (trouble === undefined && !isOver)
    return <MessagePage title="Waiting for the match to begin…" />;
  return (
    <MessagePage title="There is no match to follow" isFault>
      {trouble ?? "It ended before it began. The terminal says why."}
    </MessagePage>
  );
}
