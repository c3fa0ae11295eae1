// A frame is two lengths, as little-endian 32-bit numbers, and then that much JSON and data.
import { InputError } from "../../core/errors.ts";
import { MEGABYTE } from "../../players/bots/options.ts";

const HEAD_BYTES = 8;
const MAX_FRAME_BYTES = 256 * MEGABYTE;

export interface Frame {
  json: string;
  data: Uint8Array;
}

export function encodeFrame(message: object, arrays: readonly ArrayBufferView[] = []): Buffer {
  const json = Buffer.from(JSON.stringify(message));
  const data = arrays.map((each) => new Uint8Array(each.buffer, each.byteOffset, each.byteLength));
  const frame = Buffer.concat([Buffer.allocUnsafe(HEAD_BYTES), json, ...data]);
  frame.writeUInt32LE(json.length, 0);
  frame.writeUInt32LE(frame.length - HEAD_BYTES - json.length, 4);
  return frame;
}

/** Finds the frames in a stream, however that is cut into chunks. */
export class FrameReader {
  private chunks: Buffer[] = [];
  private bytes = 0;
  private wanted = HEAD_BYTES;

  /** Gives the frames that this chunk completes. After an error the stream cannot be followed. */
  read(chunk: Buffer): Frame[] {
    this.chunks.push(chunk);
    this.bytes += chunk.length;
    if (this.bytes < this.wanted) return [];
    const frames: Frame[] = [];
    let rest = this.chunks.length === 1 ? chunk : Buffer.concat(this.chunks);
    while (rest.length >= (this.wanted = lengthOfFirst(rest))) {
      const dataStart = HEAD_BYTES + rest.readUInt32LE(0);
      const json = rest.toString("utf8", HEAD_BYTES, dataStart);
      // A copy, because a typed array must start at a multiple of its item's size.
      frames.push({ json, data: new Uint8Array(rest.subarray(dataStart, this.wanted)) });
      rest = rest.subarray(this.wanted);
    }
    this.chunks = rest.length > 0 ? [rest] : [];
    this.bytes = rest.length;
    return frames;
  }
}

function lengthOfFirst(bytes: Buffer): number {
  if (bytes.length < HEAD_BYTES) return HEAD_BYTES;
  const length = HEAD_BYTES + bytes.readUInt32LE(0) + bytes.readUInt32LE(4);
  if (length <= MAX_FRAME_BYTES) return length;
  throw new InputError(
    `This is no frame, or one over the limit of ${MAX_FRAME_BYTES / MEGABYTE} MB. docs/environment.md describes the protocol.`,
  );
}
