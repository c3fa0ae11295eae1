// The WebAssembly memory that holds all of a QuickJS, and can be put back as it once was.
import { MEGABYTE } from "../options.ts";

const PAGE_BYTES = 65_536;
const PAGES_PER_MB = MEGABYTE / PAGE_BYTES;
const LEAST_MB = 16;
const MOST_MB = 2048;

/** The pages that are not all zeros, by their offsets. */
export type Snapshot = Map<number, Uint8Array>;

/** QuickJS's own memory limit does not hold, but that of the WebAssembly under it does. */
export class BoundedMemory extends WebAssembly.Memory {
  /** The allocator asks again for less, so only the last refusal is final. */
  isExhausted = false;

  constructor(memoryMb: number) {
    const maximumMb = Math.min(Math.max(memoryMb, LEAST_MB), MOST_MB);
    super({ initial: LEAST_MB * PAGES_PER_MB, maximum: maximumMb * PAGES_PER_MB });
  }

  /** It can never shrink, so no earlier snapshot fits it. */
  get hasGrown(): boolean {
    return this.buffer.byteLength > LEAST_MB * MEGABYTE;
  }

  override grow(pages: number): number {
    this.isExhausted = true;
    const before = super.grow(pages);
    this.isExhausted = false;
    return before;
  }

  snapshot(): Snapshot {
    const zeros = Buffer.alloc(PAGE_BYTES);
    const pages: Snapshot = new Map();
    for (let offset = 0; offset < this.buffer.byteLength; offset += PAGE_BYTES) {
      const page = new Uint8Array(this.buffer, offset, PAGE_BYTES);
      if (!zeros.equals(page)) pages.set(offset, page.slice());
    }
    return pages;
  }

  /** Sets every byte, so that nothing of one match is left even where QuickJS would not look. */
  restore(snapshot: Snapshot): void {
    const bytes = new Uint8Array(this.buffer).fill(0);
    for (const [offset, page] of snapshot) bytes.set(page, offset);
  }
}
