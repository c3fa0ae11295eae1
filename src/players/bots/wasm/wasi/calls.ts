// WASI for a bot: three streams, a clock and random numbers. There are no files and no network.
import type { Random } from "../../../../core/determinism/random.ts";
import { WASI_FUNCTIONS } from "./names.ts";

export interface System {
  memory(): ArrayBuffer;
  /** Throws when the fuel is used up. */
  charge(fuel: number): void;
  /** Waits for input if there is none. */
  read(mostBytes: number): Uint8Array;
  write(stream: 1 | 2, bytes: Uint8Array): void;
  nowNs(): bigint;
  sleep(ns: bigint): void;
  random: Random;
}

/** Thrown through the program, to end it. */
export class Exit extends Error {
  constructor(readonly code: number) {
    super(`exit ${code}`);
  }
}

const ERRNO = {
  success: 0,
  badDescriptor: 8,
  fault: 21,
  invalid: 28,
  notSeekable: 70,
  unsupported: 52,
};
const FUEL = { perCall: 500, perBuffer: 100, perByteWritten: 8, perRandomByte: 16 };
const STDIN = 0;
const FILE_TYPE_UNKNOWN = 0;
const RIGHTS = { read: 1n << 1n, write: 1n << 6n };
const SIZE = { buffer: 8, fdstat: 24, filestat: 64, subscription: 48, event: 32 };
const CLOCK_EVENT = 0;
const ABSOLUTE_TIME = 1;
const PROGRAM_NAME = new TextEncoder().encode("bot\0");

/** An i32 arrives signed, and every one of WASI's is unsigned. */
type Call = (...args: number[]) => number | undefined;

export function wasiImports(system: System): Record<string, unknown> {
  const calls = new Calls(system) as unknown as Record<string, Call | undefined>;
  const bind =
    (name: string) =>
    (...args: unknown[]) => {
      system.charge(FUEL.perCall);
      const call =
        calls[name] ?? (() => (name.startsWith("fd_") ? ERRNO.badDescriptor : ERRNO.unsupported));
      try {
        return (
          call.apply(
            calls,
            args.map((arg) => (typeof arg === "number" ? arg >>> 0 : 0)),
          ) ?? ERRNO.success
        );
      } catch (error) {
        if (error instanceof RangeError) return ERRNO.fault;
        throw error;
      }
    };
  return Object.fromEntries(WASI_FUNCTIONS.map((name) => [name, bind(name)]));
}

/** Each is named as in WASI, and gives an error's number, or nothing for success. */
class Calls {
  constructor(private readonly system: System) {}

  args_sizes_get(countAt: number, sizeAt: number): void {
    this.view.setUint32(countAt, 1, true);
    this.view.setUint32(sizeAt, PROGRAM_NAME.length, true);
  }

  args_get(listAt: number, textAt: number): void {
    this.view.setUint32(listAt, textAt, true);
    this.bytesAt(textAt, PROGRAM_NAME.length).set(PROGRAM_NAME);
  }

  environ_sizes_get(countAt: number, sizeAt: number): void {
    this.view.setUint32(countAt, 0, true);
    this.view.setUint32(sizeAt, 0, true);
  }

  environ_get(): number {
    return ERRNO.success;
  }

  clock_res_get(_clock: number, at: number): void {
    this.view.setBigUint64(at, 1n, true);
  }

  clock_time_get(_clock: number, _precision: number, at: number): void {
    this.view.setBigUint64(at, this.system.nowNs(), true);
  }

  random_get(at: number, length: number): void {
    const bytes = this.bytesAt(at, length);
    this.system.charge(length * FUEL.perRandomByte);
    for (let i = 0; i < length; i++) bytes[i] = this.system.random() * 256;
  }

  fd_read(fd: number, buffersAt: number, count: number, readAt: number): number {
    if (fd !== STDIN) return ERRNO.badDescriptor;
    // A read may be short, and one buffer is all that can be filled without waiting twice.
    const buffer = this.buffersAt(buffersAt, count).find(({ length }) => length > 0);
    const input = buffer ? this.system.read(buffer.length) : new Uint8Array();
    buffer?.set(input);
    this.view.setUint32(readAt, input.length, true);
    return ERRNO.success;
  }

  fd_write(fd: number, buffersAt: number, count: number, writtenAt: number): number {
    if (fd !== 1 && fd !== 2) return ERRNO.badDescriptor;
    let written = 0;
    for (const buffer of this.buffersAt(buffersAt, count)) {
      this.system.charge(buffer.length * FUEL.perByteWritten);
      this.system.write(fd, buffer);
      written += buffer.length;
    }
    this.view.setUint32(writtenAt, written, true);
    return ERRNO.success;
  }

  /** They look like pipes, as a process's do, so that a program buffers its output alike. */
  fd_fdstat_get(fd: number, at: number): number {
    if (fd > 2) return ERRNO.badDescriptor;
    this.bytesAt(at, SIZE.fdstat).fill(FILE_TYPE_UNKNOWN);
    this.view.setBigUint64(at + 8, fd === STDIN ? RIGHTS.read : RIGHTS.write, true);
    return ERRNO.success;
  }

  fd_filestat_get(fd: number, at: number): number {
    if (fd > 2) return ERRNO.badDescriptor;
    this.bytesAt(at, SIZE.filestat).fill(0);
    return ERRNO.success;
  }

  fd_seek(fd: number): number {
    return fd > 2 ? ERRNO.badDescriptor : ERRNO.notSeekable;
  }

  fd_close(fd: number): number {
    return fd > 2 ? ERRNO.badDescriptor : ERRNO.success;
  }

  sched_yield(): number {
    return ERRNO.success;
  }

  proc_exit(code: number): never {
    throw new Exit(code);
  }

  /** A stream is always ready. With only clocks to wait for, it sleeps until the first is due. */
  poll_oneoff(subscriptionsAt: number, eventsAt: number, count: number, countAt: number): number {
    if (count === 0) return ERRNO.invalid;
    this.system.charge(count * FUEL.perBuffer);
    this.bytesAt(subscriptionsAt, count * SIZE.subscription);
    let first = this.subscriptionAt(subscriptionsAt);
    for (let i = 1; i < count; i++) {
      const next = this.subscriptionAt(subscriptionsAt + i * SIZE.subscription);
      if (next.waitNs < first.waitNs) first = next;
    }
    if (first.waitNs > 0n) this.system.sleep(first.waitNs);
    this.bytesAt(eventsAt, SIZE.event).fill(0);
    this.view.setBigUint64(eventsAt, first.tag, true);
    this.view.setUint8(eventsAt + 10, first.type);
    this.view.setUint32(countAt, 1, true);
    return ERRNO.success;
  }

  private subscriptionAt(at: number): { tag: bigint; type: number; waitNs: bigint } {
    const { view } = this;
    const [tag, type] = [view.getBigUint64(at, true), view.getUint8(at + 8)];
    if (type !== CLOCK_EVENT) return { tag, type, waitNs: 0n };
    const from = view.getUint16(at + 40, true) & ABSOLUTE_TIME ? this.system.nowNs() : 0n;
    return { tag, type, waitNs: view.getBigUint64(at + 24, true) - from };
  }

  private get view(): DataView {
    return new DataView(this.system.memory());
  }

  private bytesAt(at: number, length: number): Uint8Array {
    return new Uint8Array(this.system.memory(), at, length);
  }

  private buffersAt(at: number, count: number): Uint8Array[] {
    const { view } = this;
    this.system.charge(count * FUEL.perBuffer);
    // Like an operating system, it takes no more than so many at once.
    return Array.from({ length: Math.min(count, 1024) }, (_, i) => {
      const entry = at + i * SIZE.buffer;
      return this.bytesAt(view.getUint32(entry, true), view.getUint32(entry + 4, true));
    });
  }
}
