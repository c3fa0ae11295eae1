import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export function sha256Hex(content: string | Uint8Array): string {
  return bytesToHex(sha256(typeof content === "string" ? utf8ToBytes(content) : content));
}

const TAG = { null: 1, false: 2, true: 3, number: 4, text: 5, list: 6, record: 7 };
const FEW_KEYS = 16;
const bits = new DataView(new ArrayBuffer(8));

/**
 * A fast 64-bit fingerprint of plain data, whatever the order of its keys. It finds where two
 * runs part; it is a replay's SHA-256 digest that resists forgery.
 */
export class StateHasher {
  private high = 0x243f6a88;
  private low = 0x13198a2e;

  add(value: unknown): this {
    if (typeof value === "number") this.addNumber(value);
    else if (typeof value === "string") this.addText(value);
    else if (typeof value === "boolean") this.mix(value ? TAG.true : TAG.false);
    else if (typeof value !== "object" || value === null) this.mix(TAG.null);
    else if (Array.isArray(value) || ArrayBuffer.isView(value)) this.addList(value as unknown[]);
    else this.addRecord(value as Record<string, unknown>);
    return this;
  }

  hex(): string {
    const high = avalanche(this.high ^ avalanche(this.low));
    const low = avalanche(this.low + high);
    return hexOf(high) + hexOf(low);
  }

  private addNumber(value: number): void {
    // Adding 0 turns −0 into 0, as JSON does.
    bits.setFloat64(0, value + 0);
    this.mix(TAG.number);
    this.mix(bits.getInt32(0));
    this.mix(bits.getInt32(4));
  }

  private addText(text: string): void {
    this.mix(TAG.text + 8 * text.length);
    for (let i = 0; i < text.length; i++) this.mix(text.charCodeAt(i));
  }

  private addList(items: ArrayLike<unknown>): void {
    this.mix(TAG.list + 8 * items.length);
    for (let i = 0; i < items.length; i++) this.add(items[i]);
  }

  private addRecord(record: Record<string, unknown>): void {
    const keys = sortedKeysOf(record);
    this.mix(TAG.record + 8 * keys.length);
    for (const key of keys) {
      this.addText(key);
      this.add(record[key]);
    }
  }

  private mix(word: number): void {
    const high = Math.imul(this.high ^ word, 0x9e3779b1);
    this.high = (high << 13) | (high >>> 19);
    const low = Math.imul(this.low + this.high, 0x85ebca6b);
    this.low = low ^ (low >>> 15);
  }
}

/** Those that have a value. Most records have a few, and `sort` takes longer to set itself up. */
function sortedKeysOf(record: Record<string, unknown>): string[] {
  const keys = Object.keys(record).filter((key) => record[key] !== undefined);
  if (keys.length > FEW_KEYS) return keys.sort();
  for (let i = 1; i < keys.length; i++) {
    const key = keys[i];
    let place = i;
    for (; place > 0 && keys[place - 1] > key; place--) keys[place] = keys[place - 1];
    keys[place] = key;
  }
  return keys;
}

/** By halves, since `toString` is slow for a number that needs all 32 bits. */
function hexOf(word: number): string {
  const half = (value: number): string => value.toString(16).padStart(4, "0");
  return half(word >>> 16) + half(word & 0xffff);
}

function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
