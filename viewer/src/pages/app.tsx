import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Boot } from "../../../src/server/protocol.ts";
import { fetchFromErgon, NEEDS_A_HOST } from "../fetching.ts";
import { inSentence } from "../names.ts";
import { fromBase64 } from "../replay/unpack.ts";
import { OpenFile } from "../ui/masthead.tsx";
import { FolderPage } from "./folder.tsx";
import { LivePage } from "./live.tsx";
import { MessagePage } from "./message.tsx";
import { ReplayPage } from "./replay.tsx";

/** An address has this key while the page shows a file from the person's own disk. */
const OPENED = "opened";

export function App({ boot }: { boot: Boot }): VNode {
  const [opened, setOpened] = useState<{ file?: File; count: number }>({ count: 0 });
  const show = (file?: File): void => setOpened(({ count }) => ({ file, count: count + 1 }));
  function open(file: File): void {
    // The address must stop naming the match that was here before, and Back must lead to that.
    const wanted = openedName();
    const address = `?${OPENED}=${encodeURIComponent(file.name)}`;
    if (wanted === null) history.pushState(null, "", address);
    else if (wanted !== file.name) history.replaceState(null, "", address);
    show(file);
  }
  useEffect(() => listenForDrops(open), []);
  const { file, count } = opened;
  const wanted = openedName();
  useEffect(() => {
    function follow(): void {
      if (openedName() !== wanted) show(file);
    }
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [wanted, file]);

  let page = <FirstPage boot={boot} />;
  if (wanted === file?.name) page = <ReplayPage key={count} name={file.name} read={() => file} />;
  else if (wanted !== null) page = <MissingFile name={wanted} />;
  return <OpenFile value={open}>{page}</OpenFile>;
}

function openedName(): string | null {
  return new URLSearchParams(location.search).get(OPENED);
}

function MissingFile({ name }: { name: string }): VNode {
  return (
    <MessagePage title={`Open ${inSentence(name)} to follow this link`}>
      That replay was opened from a disk, so the link does not hold it. Drop it here, or use the
      button above.
    </MessagePage>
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
    case "site": {
      const path = new URLSearchParams(location.search).get("replay");
      if (path === null) return <FolderPage name="Matches" hasReport listings={boot.listings} />;
      return <ReplayPage name={path} read={() => downloadFromSite(path)} />;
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

/** Only from the site's own folder, so that a link cannot pass another's replay for one of its own. */
async function downloadFromSite(path: string): Promise<Blob> {
  const [, name] = /^replays\/([^/]+)$/.exec(path) ?? [];
  const address = name && `replays/${encodeURIComponent(name)}`;
  const response = address ? await fetch(address).catch(() => undefined) : undefined;
  if (response?.ok) return response.blob();
  throw new Error(
    location.protocol === "file:" ? NEEDS_A_HOST : `This site has no replay at ${path}.`,
  );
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
