import { constants, createGunzip, gunzipSync } from "node:zlib";
import { InputError, isInputError, messageOf } from "../core/errors.ts";
import { decodeText } from "../core/text.ts";
import { MAX_REPLAY_BYTES, type Replay } from "../replay/format.ts";
import { DamagedReplayError, parseReplay } from "../replay/parse.ts";
import { errorCode, readBytes, tooLarge } from "./disk.ts";

const KEPT_UNMEASURED_BYTES = 32 * 1024 * 1024;
const ZIP_START = Buffer.from("PK\x03\x04");
/** A kill leaves gzip data without its end. */
const AS_FAR_AS_IT_GOES = { finishFlush: constants.Z_SYNC_FLUSH };

/** Reads a replay, plain or gzipped whatever its name, up to its last whole line. */
export async function readReplay(path: string): Promise<Replay> {
  return parseReplay(await readReplayText(path), path);
}

export async function readReplayText(path: string): Promise<string> {
  const bytes = readBytes(path, MAX_REPLAY_BYTES);
  if (bytes.subarray(0, ZIP_START.length).equals(ZIP_START))
    throw new InputError(`${path}: this is a zip, not an Ergon replay. Unpack it first.`);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return decodeText(bytes);
  try {
    return decodeText(await unpack(path, bytes));
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new DamagedReplayError(
      `${path}: the replay is damaged: its gzip data has an ${messageOf(error)}.`,
    );
  }
}

/** A large one is unpacked twice, first only to measure it, so a refusal takes little memory. */
async function unpack(path: string, packed: Buffer): Promise<Buffer> {
  try {
    return gunzipSync(packed, { ...AS_FAR_AS_IT_GOES, maxOutputLength: KEPT_UNMEASURED_BYTES });
  } catch (error) {
    if (errorCode(error) !== "ERR_BUFFER_TOO_LARGE") throw error;
  }
  await requireWithinLimit(path, packed);
  return gunzipSync(packed, AS_FAR_AS_IT_GOES);
}

async function requireWithinLimit(path: string, packed: Buffer): Promise<void> {
  const gunzip = createGunzip({ ...AS_FAR_AS_IT_GOES, chunkSize: 256 * 1024 }).end(packed);
  let total = 0;
  for await (const piece of gunzip as AsyncIterable<Buffer>) {
    total += piece.length;
    if (total > MAX_REPLAY_BYTES) throw tooLarge(`${path}, unpacked`, MAX_REPLAY_BYTES);
  }
}
