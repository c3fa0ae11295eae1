import { createHash } from "node:crypto";

/** Plain data, named by its content. Its bytes are shared between threads, never copied. */
export interface Parcel {
  hash: string;
  bytes: Uint8Array;
}

export function pack(value: unknown): Parcel {
  return parcelOf(Buffer.from(JSON.stringify(value)));
}

export function parcelOf(content: Uint8Array): Parcel {
  const bytes = new Uint8Array(new SharedArrayBuffer(content.length));
  bytes.set(content);
  return { hash: createHash("sha256").update(content).digest("hex"), bytes };
}

export function unpack(parcel: Parcel): unknown {
  return JSON.parse(bufferOf(parcel.bytes).toString());
}

/** @internal A user may not have Node's types. */
export function bufferOf({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}
