import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { admit, compile } from "./admit.ts";
import { ModuleError } from "./binary/bytes.ts";
import { instrument } from "./counting/module.ts";
import { runProgram } from "./program.ts";
import { assemble, run } from "./wasm.test-kit.ts";

const main = (code: string, rest = "") =>
  assemble(`${rest} (memory 1) (func (export "_start") (local $i i32) ${code})`);
const wasi = (name: string, params: string) =>
  `(import "wasi_snapshot_preview1" "${name}" (func $${name} (param ${params}) (result i32)))`;

const countTo = (n: number) => `(loop $again
  (br_if $again (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const ${n}))))`;

describe("fuel", () => {
  test("an instruction costs 1 each time that it runs", () => {
    expect(run(main(countTo(1000)))).toMatchObject({ spentFuel: 7000, ending: { cause: "exit" } });
  });

  test("a branch that is not taken costs nothing", () => {
    const choose = (flag) => main(`(if (i32.const ${flag}) (then ${countTo(10)}) (else (nop)))`);
    expect([0, 1].map((flag) => run(choose(flag)).spentFuel)).toEqual([2, 72]);
  });

  test.each([
    ["a loop", main("(loop $again (br $again))")],
    ["a start function", main("", "(start $spin) (func $spin (loop $again (br $again)))")],
    [
      "calls without a loop",
      main(
        "(call $tree (i32.const 60))",
        `(func $tree (param $n i32) (if (local.get $n) (then
          ${"(call $tree (i32.sub (local.get $n) (i32.const 1)))".repeat(2)})))`,
      ),
    ],
    [
      "a sleep",
      main(
        `(i64.store (i32.const 24) (i64.const 1000000000000))
         (drop (call $poll_oneoff (i32.const 0) (i32.const 64) (i32.const 1) (i32.const 128)))`,
        wasi("poll_oneoff", "i32 i32 i32 i32"),
      ),
    ],
  ])("%s ends when it runs out", (_, module) => {
    expect(run(module).ending).toEqual({ cause: "fuel" });
  });

  test("bulk memory is counted by its size", () => {
    const fill = (size) => main(`(memory.fill (i32.const 0) (i32.const 7) (i32.const ${size}))`);
    expect(run(fill(64_000)).spentFuel - run(fill(0)).spentFuel).toBe(8000);
    expect(run(fill(64_000), { fuel: 100 }).memory.getUint8(0)).toBe(0);
  });

  test("every way out of a function hands back its fuel and its stack", () => {
    const exits = [
      "(return (i32.const 1))",
      "(br 0 (i32.const 1))",
      "(br_table 0 0 (i32.const 1) (i32.const 0))",
    ];
    for (const exit of exits) {
      const module = main(
        `(loop $again (br_if $again (i32.lt_u (local.tee $i (i32.add (local.get $i) (call $one))) (i32.const 100000))))`,
        `(func $nothing) (func $one (result i32) (call $nothing) ${exit})`,
      );
      const { ending, spentFuel } = run(module, { fuel: 1e7 });
      expect(ending).toEqual({ cause: "exit", code: 0 });
      expect(spentFuel).toBe(100_000 * (exit.includes("br_table") ? 11 : 10));
    }
  });
});

test("memory is capped, and a failure after a refusal is put down to it", () => {
  const grow = (pages) =>
    main(`(if (i32.lt_s (memory.grow (i32.const ${pages})) (i32.const 0)) (then unreachable))`);

  expect(run(grow(255), { fuel: 1e8 }).ending).toMatchObject({ cause: "exit" });
  expect(run(grow(256), { fuel: 1e8 }).ending).toMatchObject({ cause: "memory" });
  expect(() => run(assemble('(memory 300) (func (export "_start"))'))).toThrow("starts with 19 MB");
});

test("a computed NaN always has the same bits, and one that is only moved keeps its own", () => {
  const odd = "(f64.load (i32.const 64))";
  const { memory } = run(
    main(`(i64.store (i32.const 64) (i64.const 0xfff8000000000123))
      (f64.store (i32.const 0) (f64.mul (f64.add ${odd} (f64.const 1)) (f64.const 2)))
      (f64.store (i32.const 8) (f64.div (f64.load (i32.const 80)) (f64.load (i32.const 80))))
      (v128.store (i32.const 16) (f64x2.sqrt (f64x2.splat (f64.const -1))))
      (f64.store (i32.const 32) (f64.copysign (f64.const 1) (f64.sub ${odd} (f64.const 1))))
      (f32.store (i32.const 40) (f32.demote_f64 ${odd}))
      (f64.store (i32.const 48) ${odd})`),
  );
  const bitsAt = (at) => memory.getBigUint64(at, true).toString(16);

  expect([0, 8, 16, 24].map(bitsAt)).toEqual(new Array(4).fill("7ff8000000000000"));
  expect([32, 40, 48].map(bitsAt)).toEqual(["3ff0000000000000", "7fc00000", "fff8000000000123"]);
});

test("the clock follows the count, and random bytes the seed", () => {
  const now = (at) => `(drop (call $clock_time_get (i32.const 1) (i64.const 0) (i32.const ${at})))`;
  const module = main(
    `${now(0)} ${countTo(1000)} ${now(8)} (drop (call $random_get (i32.const 16) (i32.const 8)))`,
    wasi("clock_time_get", "i32 i64 i32") + wasi("random_get", "i32 i32"),
  );
  const wordsOf = (botSeed) => {
    const { memory } = run(module, { botSeed });
    return [0, 8, 16].map((at) => memory.getBigUint64(at, true));
  };
  const [before, after, luck] = wordsOf(1);

  expect(Number(after - before)).toBeGreaterThan(7000);
  expect(Number(after - before)).toBeLessThan(8000);
  expect(wordsOf(1)).toEqual([before, after, luck]);
  expect(wordsOf(2)[2]).not.toBe(luck);
});

test("there is no file to open, and a pointer outside memory is an error code", () => {
  const { memory } = run(
    main(
      `(i32.store (i32.const 0) (call $fd_prestat_get (i32.const 3) (i32.const 64)))
       (i32.store (i32.const 4) (call $random_get (i32.const -8) (i32.const 8)))`,
      wasi("fd_prestat_get", "i32 i32") + wasi("random_get", "i32 i32"),
    ),
  );
  expect([0, 4].map((at) => memory.getUint32(at, true))).toEqual([8, 21]);
});

test.each([
  ["threads", assemble('(memory 1 1 shared) (func (export "_start"))')],
  ["threads", main("(drop (i32.atomic.load (i32.const 0)))")],
  ["threads", main("", '(import "wasi" "thread-spawn" (func))')],
  ["exceptions", main("", "(tag $oops)")],
  ["tail calls", main("(return_call $f)", "(func $f)")],
  ["64-bit memory", assemble('(memory i64 1) (func (export "_start"))')],
  ["several memories", main("", "(memory 1)")],
  [
    "relaxed SIMD",
    main("(drop (i8x16.relaxed_swizzle (v128.const i64x2 0 0) (v128.const i64x2 0 0)))"),
  ],
  ["it imports env.log", main("", '(import "env" "log" (func))')],
  ["no function _start", assemble("(func)")],
  ["not valid", main("(i32.add (i32.const 1))")],
  ["not valid", main("(global.set 0 (i64.const 1000000))")],
  ["not a WebAssembly module", new TextEncoder().encode("print('hello')")],
  ["a component", Uint8Array.of(0, 0x61, 0x73, 0x6d, 0x0d, 0, 1, 0)],
  ["ends too early", main(countTo(3)).subarray(0, 40)],
])("a module is refused for %s", (cause, module) => {
  expect(() => admit(module)).toThrow(cause);
});

describe("fuzzing", () => {
  const rich = main(
    `${countTo(5)}
     (memory.init $text (i32.const 0) (i32.const 0) (i32.const 2))
     (drop (table.grow $table (ref.null func) (i32.const 1)))
     (call_indirect $table (param f64) (result f64 i32) (f64.const 2) (i32.const 0))
     (block (param f64 i32) (result f64) (br_table 0 0)) (f64x2.splat) (i8x16.extract_lane_u 3) (drop)
     (drop (call $random_get (i32.const 8) (select (i32.const 1) (i32.const 2) (global.get $flag))))`,
    `${wasi("random_get", "i32 i32")} (global $flag (mut i32) (i32.const 1)) (data $text "hi")
     (table $table 1 funcref) (elem (i32.const 0) $root)
     (func $root (param f64) (result f64 i32) (f64.sqrt (local.get 0)) (i32.const 0))`,
  );
  const edit = fc.tuple(fc.nat(rich.length - 1), fc.nat(255), fc.nat(1));

  test("any bytes are refused as input, or become a valid module that stops", () => {
    let admitted = 0;
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const bytes = [...rich];
        for (const [at, byte, removed] of edits)
          bytes.splice(at, edits.length > 2 ? removed : 1, byte);
        const mutant = Uint8Array.from(bytes);
        let module;
        try {
          module = compile(instrument(admit(mutant), { memoryMb: 16, counted: true }));
        } catch (error) {
          expect(error).toBeInstanceOf(ModuleError);
          // Only the original may be invalid, never what counting made of it.
          if (/not valid/.test(error.message)) expect(WebAssembly.validate(mutant)).toBe(false);
          return;
        }
        admitted += 1;
        const first = { input: "", fuel: 10_000, chargedFuel: 0 };
        expect(
          runProgram({ module, botSeed: 1, fuelPerMs: 1 }, first, () => undefined).ending,
        ).toBeDefined();
      }),
      { numRuns: 5000 },
    );
    expect(admitted).toBeGreaterThan(100);
  });

  const expression = fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 5 },
      tie("leaf"),
      tie("binary"),
      tie("branch"),
      tie("early"),
      tie("float"),
    ),
    leaf: fc.oneof(
      fc.integer().map((n) => `(i32.const ${n})`),
      fc.constant("(local.get 0)"),
    ),
    binary: fc
      .tuple(fc.constantFrom("add", "mul", "xor", "rotl", "lt_s"), tie("any"), tie("any"))
      .map(([op, a, b]) => `(i32.${op} ${a} (call $same ${b}))`),
    branch: fc
      .tuple(tie("any"), tie("any"), tie("any"))
      .map(([c, a, b]) => `(if (result i32) ${c} (then ${a}) (else ${b}))`),
    early: fc
      .tuple(fc.nat(1), tie("any"), tie("any"))
      .map(([depth, a, c]) => `(block (result i32) (local.tee 0 (br_if ${depth} ${a} ${c})))`),
    float: fc
      .tuple(tie("any"), tie("any"))
      .map(
        ([a, b]) =>
          `(i32.trunc_sat_f64_s (f64.div (f64.sqrt (f64.convert_i32_s ${a})) (f64.convert_i32_s ${b})))`,
      ),
  })).any;

  test("a counted function gives what the original gives", () => {
    fc.assert(
      fc.property(expression, fc.integer(), (code, argument) => {
        const bytes = main(
          "",
          `(func $same (param i32) (result i32) (local.get 0)) (func (export "f") (param i32) (result i32) ${code})`,
        );
        const [original, counted] = [
          bytes,
          instrument(admit(bytes), { memoryMb: 1, counted: true }),
        ].map((module) => new WebAssembly.Instance(compile(module), {}).exports);
        counted["ergon:fuel"].value = 1_000_000n;
        expect(counted.f(argument)).toBe(original.f(argument));
        expect(counted["ergon:stack"].value).toBe(1_000_000);
      }),
      { numRuns: 300 },
    );
  });
});
