// The primitives of WebAssembly's binary format.
import { InputError } from "../../../../core/errors.ts";

/** A module that cannot be played. The message reads on from the file's name. */
export class ModuleError extends InputError {}

export class Reader {
  constructor(
    readonly bytes: Uint8Array,
    public offset = 0,
  ) {}

  get isDone(): boolean {
    return this.offset >= this.bytes.length;
  }

  peek(): number {
    if (this.isDone) throw new ModuleError("it is damaged: it ends too early.");
    return this.bytes[this.offset];
  }

  byte(): number {
    const byte = this.peek();
    this.offset += 1;
    return byte;
  }

  /** An unsigned LEB128 number. A signed one has the same length, so this also skips those. */
  number(): number {
    let value = 0;
    for (let weight = 1; weight <= 2 ** 63; weight *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * weight;
      if (byte < 0x80) return value;
    }
    throw new ModuleError("it is damaged: a number never ends.");
  }

  take(length: number): Uint8Array {
    if (length > this.bytes.length - this.offset)
      throw new ModuleError("it is damaged: it ends too early.");
    return this.bytes.subarray(this.offset, (this.offset += length));
  }

  /** Bytes that follow their length. */
  sized(): Uint8Array {
    return this.take(this.number());
  }

  name(): string {
    return new TextDecoder().decode(this.sized());
  }

  /** Items that follow their count. Each takes a byte at least, so a false count ends soon. */
  list<Item>(read: (reader: this) => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.number(); left > 0; left--) items.push(read(this));
    return items;
  }
}

export type Bytes = ArrayLike<number>;

export class Writer {
  private buffer = new Uint8Array(256);
  private length = 0;

  add(...pieces: Bytes[]): this {
    for (const piece of pieces) {
      const end = this.length + piece.length;
      if (end > this.buffer.length) {
        const larger = new Uint8Array(2 * end);
        larger.set(this.buffer);
        this.buffer = larger;
      }
      this.buffer.set(piece, this.length);
      this.length = end;
    }
    return this;
  }

  bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }
}

export function joined(pieces: readonly Bytes[]): Uint8Array {
  return pieces.reduce((writer: Writer, piece) => writer.add(piece), new Writer()).bytes();
}

export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value % 0x80) | 0x80, ...unsigned(Math.floor(value / 0x80))];
}

/** For a number from 0 up, where the format expects one that may be negative. */
export function signed(value: number): number[] {
  return value < 0x40 ? [value] : [(value % 0x80) | 0x80, ...signed(Math.floor(value / 0x80))];
}

export function sized(content: Bytes): Uint8Array {
  return joined([unsigned(content.length), content]);
}

export function list(items: readonly Bytes[]): Uint8Array {
  return joined([unsigned(items.length), ...items]);
}
