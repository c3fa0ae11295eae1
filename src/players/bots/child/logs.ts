import type { Readable } from "node:stream";
import { MAX_LOG_CHARACTERS } from "../../../match/caps.ts";
import type { Journal } from "../../../match/journal.ts";
import { withoutEchoes } from "./environment.ts";
import { LineReader } from "./lines.ts";

const MOST_BYTES_PER_CHARACTER = 4;

/** Feeds a stream that carries only logs into a journal. Gives what ends an unfinished line. */
export function logStream(stream: Readable, journal: () => Journal | undefined): () => void {
  const lines = new LineReader(
    MAX_LOG_CHARACTERS * MOST_BYTES_PER_CHARACTER,
    (line) => withoutEchoes(line) === line && journal()?.addLine(line),
    (start) => journal()?.addLine(`${start}… [this line was cut]`),
  );
  stream.on("data", (chunk: Buffer) => {
    // A flood must cost next to nothing, or it would hold up the opponent's answer.
    if (journal()?.isFull === false) lines.push(chunk);
    else lines.flush();
  });
  return () => lines.flush();
}
