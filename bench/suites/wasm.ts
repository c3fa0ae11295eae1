// What counting costs a WebAssembly bot. It needs clang with WASI's C library.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { admit, compile } from "../../src/players/bots/wasm/admit.ts";
import { instrument } from "../../src/players/bots/wasm/counting/module.ts";
import { runProgram } from "../../src/players/bots/wasm/program.ts";
import { FUEL_PER_UNIT } from "../../src/players/bots/wasm/wire.ts";
import { report, timeMs } from "../measure.ts";

const ROUNDS = 7;
const WORKLOADS = {
  q: "a recursive search (13 queens)",
  s: "a sort through a function pointer",
  o: "gravity among 50 bodies",
  n: "a layer of a neural network",
};

const source = fileURLToPath(new URL("../fixtures/workloads.c", import.meta.url));
const flags = ["--target=wasm32-wasi", "--sysroot=/usr", "-O2", source, "-o", "-"];
const original = admit(execFileSync("clang", flags));
const [plain, counted] = [false, true].map((counted) =>
  compile(instrument(original, { memoryMb: 256, counted })),
);

function run(module: WebAssembly.Module, input: string): number {
  const launch = { module, botSeed: 1, fuelPerMs: module === counted ? 1 : undefined };
  return runProgram(launch, { input, fuel: 1e12, chargedFuel: 0 }, () => undefined).spentFuel;
}

for (const [input, what] of Object.entries(WORKLOADS)) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    [plain, counted].map((module) => timeMs(() => run(module, input))),
  );
  const [plainMs, countedMs] = [0, 1].map((side) =>
    Math.min(...rounds.map((round) => round[side])),
  );
  report(`${what}, counted`, countedMs / plainMs, "times as long", { atMost: 2 });
  report("  and 2,000 units of it", (2000 * countedMs * FUEL_PER_UNIT) / run(counted, input), "ms");
}
