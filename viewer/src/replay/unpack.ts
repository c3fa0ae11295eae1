import { InputError } from "../../../src/core/errors.ts";
import { decodeText } from "../../../src/core/text.ts";
import { MAX_REPLAY_BYTES } from "../../../src/replay/format.ts";

/** Gzip packs at most a thousand to one, so no slice unpacks to more than about 64 MB. */
const SLICE_BYTES = 64 * 1024;

/** The text of a replay, plain or gzipped, as far as it goes. */
export async function unpackReplay(file: Blob, name: string): Promise<string> {
  requireReadableSize(file.size, name);
  const stored = new Uint8Array(await file.arrayBuffer());
  const bytes = stored[0] === 0x1f && stored[1] === 0x8b ? await gunzip(stored, name) : stored;
  return decodeText(bytes);
}

export function fromBase64(text: string): Blob {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes]);
}

async function gunzip(packed: Uint8Array<ArrayBuffer>, name: string): Promise<Uint8Array> {
  const reader = slicesOf(packed).pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for (let total = 0; ;) {
    // A file that was cut off ends in an error, after all that it holds.
    const piece = await reader.read().catch(() => undefined);
    if (!piece?.value) break;
    pieces.push(piece.value);
    total += piece.value.length;
    requireReadableSize(total, name);
  }
  if (pieces.length === 0) throw new InputError(`${name}: its gzip data is damaged or empty.`);
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

function slicesOf(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(controller) {
      // The last slice is empty. It is taken only once all before it has been read, which keeps the
      // error at a torn end from discarding what is still queued.
      controller.enqueue(bytes.subarray(start, start + SLICE_BYTES));
      if (start >= bytes.length) controller.close();
      start += SLICE_BYTES;
    },
  });
}

function requireReadableSize(bytes: number, name: string): void {
  if (bytes <= MAX_REPLAY_BYTES) return;
  throw new InputError(
    `${name}: this is larger than the limit of ${MAX_REPLAY_BYTES / 2 ** 20} MB.`,
  );
}
