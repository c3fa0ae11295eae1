import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../../src/core/errors.ts";
import { printable } from "../../../src/core/wording.ts";
import { parseReplay } from "../../../src/replay/parse.ts";
import { inSentence } from "../names.ts";
import { unpackReplay } from "../replay/unpack.ts";
import { verifyInWorker } from "../replay/verification.ts";
import { Viewing } from "../viewing.ts";
import { restoreSelection, startWhereAsked } from "../address.ts";
import { MatchPage } from "./match.tsx";
import { MessagePage } from "./message.tsx";

interface ReplayProps {
  name: string;
  /** Called once. */
  read: () => Blob | Promise<Blob>;
}

export function ReplayPage({ name, read }: ReplayProps): VNode {
  const [viewing, setViewing] = useState<Viewing>();
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    const closing = new AbortController();
    open({ name, read }, closing.signal).then(setViewing, (error: unknown) =>
      setProblem(messageOf(error)),
    );
    return () => closing.abort();
  }, []);
  if (viewing) return <MatchPage viewing={viewing} />;
  if (problem === undefined) return <MessagePage title={`Opening ${inSentence(name)}…`} />;
  return (
    <MessagePage title="This replay cannot be opened" isFault>
      {printable(problem)}
    </MessagePage>
  );
}

async function open({ name, read }: ReplayProps, signal: AbortSignal): Promise<Viewing> {
  const text = await unpackReplay(await read(), name);
  const viewing = new Viewing(parseReplay(text, name), name);
  startWhereAsked(viewing.playback);
  restoreSelection(viewing);
  // On few cores, verifying any sooner would hold up the first picture.
  void viewing.shown.then(async () => viewing.judge(await verifyInWorker([text], signal)));
  return viewing;
}
