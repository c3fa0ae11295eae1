import { createHash } from "node:crypto";

/** Plain data, named by its content. Its bytes are shared between threads, never copied. */
export interface Payload {
  hash: string;
  bytes: Uint8Array;
}

export function pack(value: unknown): Payload {
  return payloadOf(Buffer.from(JSON.stringify(value)));
}

export function payloadOf(content: Uint8Array): Payload {
  const bytes = new Uint8Array(new SharedArrayBuffer(content.length));
  bytes.set(content);
  return { hash: createHash("sha256").update(content).digest("hex"), bytes };
}

export function unpack(payload: Payload): unknown {
  return JSON.parse(bufferOf(payload.bytes).toString());
}

/** @internal A user may not have Node's types. */
export function bufferOf({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}
