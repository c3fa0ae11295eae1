import loadWabt from "wabt";
import { admit, compile } from "./admit.ts";
import { instrument } from "./counting/module.ts";
import { Program } from "./program.ts";

const wabt = await loadWabt();
const FEATURES = {
  threads: true,
  exceptions: true,
  tail_call: true,
  memory64: true,
  multi_memory: true,
  relaxed_simd: true,
};

/** A module from the inside of its text form. */
export function assemble(text: string): Uint8Array {
  return wabt
    .parseWat("test.wat", `(module ${text})`, FEATURES)
    .toBinary({ write_debug_names: true }).buffer;
}

/** Runs a program in this thread, until it ends or waits for input. */
export function run(
  bytes: Uint8Array,
  { fuel = 1e6, memoryMb = 16, botSeed = 1, input = "" } = {},
) {
  const module = compile(instrument(admit(bytes), { memoryMb, counted: true }));
  let waited;
  const program = new Program(
    { module, botSeed, fuelPerMs: 1e6 },
    (pause) => void (waited = pause),
  );
  const last = program.run({ input, fuel, chargedFuel: 0 });
  return { ...(waited ?? last), memory: new DataView(program.memory()) };
}
