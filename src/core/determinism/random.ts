import { sha256 } from "@noble/hashes/sha2.js";
import { InputError } from "../errors.ts";
import { quote } from "../wording.ts";

/** Draws uniformly from [0, 1), as `Math.random` does. */
export type Random = () => number;

const TWO_TO_32 = 4294967296;

export function requireSeed(seed: number): void {
  if (Number.isSafeInteger(seed)) return;
  throw new InputError(`The seed must be a whole number within ±2^53, not ${quote(seed)}.`);
}

/** One-way, so that nothing which a player sees of one stream reveals the seed or another stream. */
function keyOf(seed: number, stream: string): DataView {
  const text = `${seed}/${stream}`;
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new DataView(sha256(bytes).buffer);
}

/** A 32-bit seed for the named purpose, from which the first seed cannot be worked out. */
export function deriveSeed(seed: number, purpose: string): number {
  return keyOf(seed, purpose).getUint32(16);
}

/** One independent sequence for each seed and stream. */
export function seededRandom(seed: number, stream = ""): Random {
  return randomFrom(streamKey(seed, stream));
}

/** The four words that one sequence starts from. They give away neither the seed nor another. */
export function streamKey(seed: number, stream: string): number[] {
  const key = keyOf(seed, stream);
  return [key.getInt32(0), key.getInt32(4), key.getInt32(8), key.getInt32(12)];
}

/** Chris Doty-Humphrey's sfc32 generator. */
export function randomFrom(key: readonly number[]): Random {
  const words = Int32Array.of(key[0], key[1], key[2], key[3]);
  return () => {
    const b = words[1];
    const c = words[2];
    const drawn = (words[0] + b + words[3]++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + drawn;
    return (drawn >>> 0) / TWO_TO_32;
  };
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * random();
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)];
}
