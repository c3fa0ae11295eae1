import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Boot } from "../../../src/server/protocol.ts";
import { fetchFromErgon } from "../fetching.ts";
import { fromBase64 } from "../replay/unpack.ts";
import { OpenFile } from "../ui/masthead.tsx";
import { FolderPage } from "./folder.tsx";
import { LivePage } from "./live.tsx";
import { MessagePage } from "./message.tsx";
import { ReplayPage } from "./replay.tsx";

export function App({ boot }: { boot: Boot }): VNode {
  const [dropped, setDropped] = useState<{ file: File; count: number }>();
  function open(file: File): void {
    history.replaceState(null, "", location.pathname);
    setDropped((last) => ({ file, count: (last?.count ?? 0) + 1 }));
  }
  useEffect(() => listenForDrops(open), []);
  return (
    <OpenFile value={open}>
      {dropped ? (
        <ReplayPage key={dropped.count} name={dropped.file.name} read={() => dropped.file} />
      ) : (
        <FirstPage boot={boot} />
      )}
    </OpenFile>
  );
}

function FirstPage({ boot }: { boot: Boot }): VNode {
  switch (boot.source) {
    case "embedded":
      return <ReplayPage name={boot.name} read={() => fromBase64(boot.packed)} />;
    case "file":
      return <ReplayPage name={boot.name} read={() => download("replay")} />;
    case "folder": {
      const path = new URLSearchParams(location.search).get("replay");
      if (path === null) return <FolderPage {...boot} />;
      return (
        <ReplayPage name={path} read={() => download(`replay?path=${encodeURIComponent(path)}`)} />
      );
    }
    case "live":
      return <LivePage token={boot.token} />;
    case "none":
      return (
        <MessagePage title="Drop a replay here">
          Or open one with the button above. To make one, run{" "}
          <code>ergon run duel charger sniper</code>.
        </MessagePage>
      );
  }
}

async function download(address: string): Promise<Blob> {
  return (await fetchFromErgon(address)).blob();
}

function listenForDrops(open: (file: File) => void): () => void {
  const closing = new AbortController();
  const { signal } = closing;
  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  }
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
  return () => closing.abort();
}
