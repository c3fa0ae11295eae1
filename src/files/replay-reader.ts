import { constants, createGunzip } from "node:zlib";
import { isInputError, messageOf } from "../core/errors.ts";
import { decodeText } from "../core/text.ts";
import { MAX_REPLAY_BYTES, type Replay } from "../replay/format.ts";
import { DamagedReplayError, parseReplay } from "../replay/parse.ts";
import { readBytes, tooLarge } from "./disk.ts";

const KEPT_UNMEASURED_BYTES = 32 * 1024 * 1024;

/** Reads a replay, plain or gzipped whatever its name, up to its last whole line. */
export async function readReplay(path: string): Promise<Replay> {
  return parseReplay(await readReplayText(path), path);
}

export async function readReplayText(path: string): Promise<string> {
  const bytes = readBytes(path, MAX_REPLAY_BYTES);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return decodeText(bytes);
  try {
    // A large one is unpacked twice, first only to measure it, so a refusal takes little memory.
    return decodeText(
      (await unpack(path, bytes, KEPT_UNMEASURED_BYTES)) ??
        (await unpack(path, bytes, Infinity)) ??
        bytes,
    );
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new DamagedReplayError(
      `${path}: the replay is damaged: its gzip data has an ${messageOf(error)}.`,
    );
  }
}

/** Gives null when the content is longer than `keepBytes`. */
async function unpack(path: string, packed: Buffer, keepBytes: number): Promise<Buffer | null> {
  const gunzip = createGunzip({ finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 256 * 1024 }).end(
    packed,
  );
  const pieces: Buffer[] = [];
  let total = 0;
  for await (const piece of gunzip as AsyncIterable<Buffer>) {
    total += piece.length;
    if (total > MAX_REPLAY_BYTES) throw tooLarge(`${path}, unpacked`, MAX_REPLAY_BYTES);
    if (total <= keepBytes) pieces.push(piece);
  }
  return total <= keepBytes ? Buffer.concat(pieces) : null;
}
