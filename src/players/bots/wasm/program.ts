// One run of a module, from its start to its end, inside its thread.
import { seededRandom, type Random } from "../../../core/determinism/random.ts";
import { MEGABYTE } from "../options.ts";
import { ENTRY, EXPORTED } from "./exports.ts";
import { Exit, wasiImports, type System } from "./wasi/calls.ts";
import { WASI_MODULE } from "./wasi/names.ts";
import type { Ending, Launch, Pause, Resumption } from "./wire.ts";

/** The first of January 2000. Go takes a clock that reads 0 for a broken one. */
const EPOCH_NS = 946_684_800_000_000_000n;
const NS_PER_MS = 1_000_000;
const MOST_OUTPUT_BYTES = 16 * MEGABYTE;
const LONGEST_TRACE_LINES = 9;

/** Hands over what has happened, and blocks until the program is to go on, or to be dropped. */
export type Wait = (pause: Pause) => Resumption | undefined;

/** Gives the program's last pause, which has its ending. */
export function runProgram(launch: Launch, first: Resumption, wait: Wait): Pause {
  try {
    return new Program(launch, wait).run(first);
  } catch (error) {
    // Setting up fails where a module's data does not fit its memory.
    const [stdout, stderr] = [new Uint8Array(), new Uint8Array()];
    return { stdout, stderr, spentFuel: 0, ending: { cause: "trap", trace: traceOf(error) } };
  }
}

export class Program implements System {
  readonly random: Random;
  private readonly exports: Record<string, unknown>;
  private readonly fuel: WebAssembly.Global<bigint>;
  private readonly output = { 1: new Output(), 2: new Output() };
  private input: Uint8Array = new Uint8Array();
  private allowance = 0;
  private earlierFuel = 0;

  constructor(
    private readonly launch: Launch,
    private readonly wait: Wait,
  ) {
    this.random = seededRandom(launch.botSeed, "bot");
    const imports = { [WASI_MODULE]: wasiImports(this) };
    this.exports = new WebAssembly.Instance(launch.module, imports).exports;
    this.fuel = this.exports[EXPORTED.fuel] as WebAssembly.Global<bigint>;
  }

  run(first: Resumption): Pause {
    this.resume(first);
    try {
      for (const name of [EXPORTED.start, ENTRY])
        (this.exports[name] as (() => void) | undefined)?.();
      return this.pause({ cause: "exit", code: 0 });
    } catch (error) {
      return this.pause(this.endingFor(error));
    }
  }

  memory(): ArrayBuffer {
    return (this.exports[EXPORTED.memory] as WebAssembly.Memory).buffer;
  }

  charge(fuel: number): void {
    if (this.launch.fuelPerMs === undefined) return;
    this.fuel.value -= BigInt(Math.ceil(fuel));
    if (this.fuel.value < 0n) throw new Error("out of fuel");
  }

  read(mostBytes: number): Uint8Array {
    while (this.input.length === 0) {
      const next = this.wait(this.pause());
      if (!next) throw new Exit(0);
      this.resume(next);
    }
    const taken = this.input.subarray(0, mostBytes);
    this.input = this.input.subarray(taken.length);
    return taken;
  }

  write(stream: 1 | 2, bytes: Uint8Array): void {
    this.output[stream].add(bytes);
  }

  nowNs(): bigint {
    const { fuelPerMs } = this.launch;
    if (fuelPerMs === undefined) return EPOCH_NS + process.hrtime.bigint();
    return (
      EPOCH_NS + BigInt(Math.floor((this.earlierFuel + this.spentFuel) * (NS_PER_MS / fuelPerMs)))
    );
  }

  /** On a counted clock, time passes only as fuel burns. */
  sleep(ns: bigint): void {
    const { fuelPerMs } = this.launch;
    const ms = Number(ns) / NS_PER_MS;
    if (fuelPerMs === undefined) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    else this.charge(Math.min(ms * fuelPerMs, this.allowance + 1));
  }

  private get spentFuel(): number {
    return this.allowance - Number(this.fuel.value);
  }

  private resume({ input, fuel, chargedFuel }: Resumption): void {
    this.earlierFuel += this.spentFuel + chargedFuel;
    this.allowance = fuel;
    this.fuel.value = BigInt(fuel);
    this.input = new TextEncoder().encode(input);
  }

  private pause(ending?: Ending): Pause {
    const { output, spentFuel } = this;
    return { stdout: output[1].take(), stderr: output[2].take(), spentFuel, ending };
  }

  private endingFor(error: unknown): Ending {
    const gauge = (name: string): number =>
      (this.exports[name] as WebAssembly.Global<number>).value;
    if (this.fuel.value < 0n) return { cause: "fuel" };
    if (gauge(EXPORTED.stack) < 0) return { cause: "stack" };
    if (gauge(EXPORTED.starved) === 1) return { cause: "memory", trace: traceOf(error) };
    return error instanceof Exit
      ? { cause: "exit", code: error.code }
      : { cause: "trap", trace: traceOf(error) };
  }
}

/** The fault, and the module's own functions without the offsets that counting has moved. */
function traceOf(error: unknown): string {
  const [fault, ...frames] = String((error as Error).stack).split("\n");
  const own = frames.filter((frame) => frame.includes("wasm://"));
  const named = own.map((frame) =>
    frame.replace(/ \(wasm:.*|wasm:\S*:(wasm-function\[\d+\]).*/, "$1"),
  );
  return [fault.replace("RuntimeError: ", ""), ...named].slice(0, LONGEST_TRACE_LINES).join("\n");
}

/** What a program has printed since it last waited. The excess of a flood is dropped. */
class Output {
  private pieces: Uint8Array[] = [];
  private length = 0;

  add(bytes: Uint8Array): void {
    const kept = bytes.slice(0, MOST_OUTPUT_BYTES - this.length);
    if (kept.length > 0) this.pieces.push(kept);
    this.length += kept.length;
  }

  take(): Uint8Array {
    const all = Buffer.concat(this.pieces);
    [this.pieces, this.length] = [[], 0];
    return all;
  }
}
