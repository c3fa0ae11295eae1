// The WebAssembly memory that holds all of a QuickJS, and can be put back as it once was.
import { MEGABYTE } from "../options.ts";

const PAGE_BYTES = 65_536;
const PAGES_PER_MB = MEGABYTE / PAGE_BYTES;
const LEAST_MB = 16;
const MOST_MB = 2048;
const EMPTY_PAGE = Buffer.alloc(PAGE_BYTES);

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
    return new Map(this.pagesInUse().map((page) => [page.byteOffset, page.slice()]));
  }

  /** Leaves no byte of the last match, even where QuickJS would not look. */
  restore(snapshot: Snapshot): void {
    for (const page of this.pagesInUse()) page.fill(0);
    for (const [offset, page] of snapshot) new Uint8Array(this.buffer).set(page, offset);
  }

  /** To read a page that was never written is far quicker than to clear it. */
  private pagesInUse(): Uint8Array[] {
    const { buffer } = this;
    return Array.from(
      { length: buffer.byteLength / PAGE_BYTES },
      (_, page) => new Uint8Array(buffer, page * PAGE_BYTES, PAGE_BYTES),
    ).filter((page) => !EMPTY_PAGE.equals(page));
  }
}
