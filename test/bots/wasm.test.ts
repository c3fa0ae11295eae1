// WebAssembly bots in whole matches. CI runs this on every Node version, for the pinned counts.
import { join } from "node:path";
import { expect, test } from "vitest";
import { duel, loadPlayers } from "../../src/index.ts";
import { assemble } from "../../src/players/bots/wasm/wasm.test-kit.ts";
import { ergon, scratch } from "../support/cli.ts";
import { hosted, played } from "./play.test-kit.ts";

const READY = '{"type":"ready"}\n';
const REPLY = '{"turn":0,"orders":{"move":"left"}}\n';
const AT = { ready: 100, reply: 200, log: 300, input: 1024 };

const text = (value: string) => JSON.stringify(value);
const write = (stream: number, at: number, length: number) =>
  `(i32.store (i32.const 0) (i32.const ${at})) (i32.store (i32.const 4) (i32.const ${length}))
   (drop (call $write (i32.const ${stream}) (i32.const 0) (i32.const 1) (i32.const 8)))`;
const ANSWER = write(1, AT.reply, REPLY.length);

/** It answers each of a short match's turns, after doing `work`. */
function botThat(work: string, { answer = ANSWER, more = "" } = {}): Uint8Array {
  const wasi = (name: string) =>
    `(import "wasi_snapshot_preview1" "fd_${name}" (func $${name} (param i32 i32 i32 i32) (result i32)))`;
  const read = `(i32.store (i32.const 0) (i32.const ${AT.input})) (i32.store (i32.const 4) (i32.const 60000))
    (drop (call $read (i32.const 0) (i32.const 0) (i32.const 1) (i32.const 8)))`;
  const digit = `(i32.const ${AT.reply + REPLY.indexOf("0")})`;
  return assemble(`${wasi("read")} ${wasi("write")} (memory 1) ${more}
    (data (i32.const ${AT.ready}) ${text(READY)}) (data (i32.const ${AT.reply}) ${text(REPLY)})
    (data (i32.const ${AT.log}) "thinking\\n")
    (func $main (export "_start") (local $i i32)
      ${read} ${write(1, AT.ready, READY.length)}
      (loop $turn ${read} ${work} ${answer}
        (i32.store8 ${digit} (i32.add (i32.load8_u ${digit}) (i32.const 1))) (br $turn)))`);
}

const fileOf = (module: Uint8Array) => join(scratch({ "bot.wasm": module }), "bot.wasm");
const play = async (module: Uint8Array, setting = {}) =>
  played(await hosted([fileOf(module), "idle"], setting));

/** Seven instructions a round, so about 3.5 units. */
const MILLION_ROUNDS = `(local.set $i (i32.const 0)) (loop $again
  (br_if $again (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 1000000))))`;

test("it plays, logs, and has the same count in every turn and every match", async () => {
  const players = await hosted([fileOf(botThat(write(2, AT.log, 9) + MILLION_ROUNDS)), "idle"]);

  for (const match of [await played(players), await played(players)]) {
    expect(match.orders).toEqual(new Array(4).fill({ move: "left" }));
    expect(match.reports).toEqual(new Array(4).fill({ log: ["thinking"], compute: 3.501 }));
  }
});

test("it draws on its bank, and forfeits in the turn in which that is empty", async () => {
  const specs = [fileOf(botThat(MILLION_ROUNDS)), "idle"];
  const players = await loadPlayers(duel, specs, { compute: 3, computeBank: 1.2 });

  const { forfeit } = await played(players);
  await players[0].close();

  expect(forfeit).toMatchObject({ turn: 2, cause: "budget" });
});

test.each([
  ["budget", "more than its 20 units", botThat("(loop $spin (br $spin))")],
  [
    "budget",
    "more than its 20 units",
    botThat("", { answer: `${ANSWER} (loop $spin (br $spin))` }),
  ],
  ["crash", "too deep", botThat("(call $dive)", { more: "(func $dive (call $dive))" })],
  [
    "crash",
    "unreachable\n    at fail\n    at main",
    botThat("(call $fail)", { more: "(func $fail unreachable)" }),
  ],
  ["crash", "exited with code 0", botThat("(return)")],
  ["timeout", "flush", botThat("", { answer: "" })],
  ["memory", "16 MB", botThat("(drop (memory.grow (i32.const 300))) unreachable")],
])("a forfeit for %s says: %j", async (cause, words, module) => {
  const { forfeit } = await play(module, { compute: 20, memoryMb: 16 });

  expect(forfeit).toMatchObject({ turn: 0, cause, detail: expect.stringContaining(words) });
});

test("a recursion with large frames ends at the same depth on every engine", async () => {
  const locals = Array.from({ length: 200 }, (_, i) => i + 1);
  const more = `(func $dive (param i32) (local ${"v128 ".repeat(200)})
    ${locals.map((i) => `(local.set ${i} (v128.load offset=${i} (local.get 0)))`).join(" ")}
    (call $dive (local.get 0))
    ${locals.map((i) => `(v128.store offset=${i} (local.get 0) (local.get ${i}))`).join(" ")})`;

  const { forfeit, reports } = await play(botThat("(call $dive (i32.const 0))", { more }));

  expect(forfeit.detail).toContain("too deep");
  // 4,566 frames of 219 slots, each of which costs 1,252 instructions.
  expect(reports[0].compute).toBe(2.858);
});

test("from the command line it plays a tournament, or on the clock, and a bad module is exit 2", async () => {
  const cwd = scratch({
    "mine/bot.wasm": botThat(""),
    "spin.wasm": botThat("(loop $spin (br $spin))"),
    "threads.wasm": assemble('(memory 1 1 shared) (func (export "_start"))'),
  });
  const run = (...words: string[]) =>
    ergon([...words, "--set", "time.maxTurns=3", "--json"], { cwd, env: { PATH: "" } });

  const cup = await run("tournament", "duel", "./mine", "idle", "--pairs", "2");
  const timed = await run(
    "run",
    "duel",
    "./spin.wasm",
    "./mine",
    "--metering",
    "timed",
    "--bank-ms",
    "0",
  );
  const refused = await run("run", "duel", "./threads.wasm", "idle");

  expect(cup.json().standings).toMatchObject([{ forfeits: 0 }, { forfeits: 0 }]);
  expect(timed.json().players).toMatchObject([
    { forfeit: { cause: "timeout" } },
    { forfeit: null },
  ]);
  expect(refused).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("threads.wasm: it uses threads"),
  });
});
