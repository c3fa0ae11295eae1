import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { encodeFrame, FrameReader } from "../../src/training/wire/frames.ts";
import { CLI, scratch } from "../support/cli.ts";
import { open, randomNetwork, SONAR } from "./support.ts";

const OPEN = { type: "open", protocol: 1, game: "duel" };
const [STEP, RESET] = [1, 2];

function startEngine(cwd = scratch()) {
  const child = spawn(process.execPath, [CLI, "env"], { cwd, stdio: ["pipe", "pipe", "ignore"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const reader = new FrameReader();
  const waiting = [];
  child.stdout.on("data", (chunk) => {
    for (const { json, data } of reader.read(chunk)) waiting.shift()({ ...JSON.parse(json), data });
  });
  const send = (bytes) => {
    child.stdin.write(bytes);
    return new Promise((resolve) => waiting.push(resolve));
  };
  const ask = (message, arrays?) => send(encodeFrame(message, arrays));
  const step = (command, actions = [], fields = {}) =>
    ask({ type: "step", ...fields }, [Float64Array.of(7), Int32Array.of(command, ...actions)]);
  return { child, send, ask, step, exited: once(child, "exit") };
}

test("frames are found however the stream is cut", () => {
  const anyFrame = fc.record({
    message: fc.dictionary(fc.string(), fc.string({ unit: "grapheme" })),
    data: fc.uint8Array(),
  });
  fc.assert(
    fc.property(fc.array(anyFrame), fc.integer({ min: 1, max: 60 }), (frames, size) => {
      const stream = Buffer.concat(frames.map(({ message, data }) => encodeFrame(message, [data])));
      const reader = new FrameReader();
      const found = [];
      for (let at = 0; at < stream.length; at += size)
        found.push(...reader.read(stream.subarray(at, at + size)));
      expect(found).toEqual(
        frames.map(({ message, data }) => ({ json: JSON.stringify(message), data })),
      );
    }),
    { seed: 1 },
  );
});

test("the engine gives what the library does, and goes on after bad requests", async () => {
  const cwd = scratch();
  const { child, ask, step, exited } = startEngine(cwd);
  const refused = (message) => ({
    type: "error",
    kind: "input",
    message: expect.stringContaining(message),
  });
  expect(await step(RESET)).toMatchObject(refused('must be "open"'));
  expect(await ask({ ...OPEN, protocol: 2 })).toMatchObject(refused("speaks protocol 1, not 2"));
  const options = { opponents: ["sniper"], autoreset: "same-step", maxTurns: 1 };
  const library = await open({ game: "duel", ...options });
  const { encoding } = library;
  expect(await ask({ ...OPEN, ...options, preset: null })).toMatchObject({
    type: "opened",
    learners: 1,
    encoding,
  });
  expect(await ask({ ...OPEN, game: "dual" })).toMatchObject(refused("duel"));
  expect(await ask({ type: "stop" })).toMatchObject(refused('Did you mean "step"?'));
  expect(await step(RESET)).toMatchObject(refused("must be 24 bytes, not 12"));

  await Promise.all([step(RESET, [0, 0, 0]), library.reset(7)]);
  const { data, ended } = await step(STEP, [1, 2, 3]);
  const wanted = await library.step([1, 2, 3], { seeds: [7] });
  const floats = Float32Array.of(
    ...wanted.observations,
    ...wanted.rewards,
    ...wanted.finalObservations,
  );
  expect([...data]).toEqual([...new Uint8Array(floats.buffer), 0, 1]);
  expect(ended).toEqual(wanted.ended);

  expect((await ask({ type: "save", path: "é 1.jsonl", world: 0 })).result.turns).toBe(1);
  await ask({
    type: "export",
    folder: "bot",
    network: randomNetwork([encoding.features.length, 18]),
  });
  expect(["é 1.jsonl", "bot/policy.json"].map((name) => existsSync(join(cwd, name)))).toEqual([
    true,
    true,
  ]);

  expect((await ask({ ...OPEN, text: true })).system).toContain("## Your answer");
  await step(RESET);
  expect(await step(STEP, [], { answers: ["Hm."] })).toMatchObject({ unusable: ["no-orders"] });
  child.stdin.end();
  expect(await exited).toEqual([0, null]);
});

test("what is no frame ends the engine, with the cause", async () => {
  const { send, exited } = startEngine();
  expect((await send('{"type":"open"}\n')).message).toContain("This is no frame");
  expect(await exited).toEqual([2, null]);
});

test("a game's printing stays out of the frames, and a stuck opponent goes with its engine", async () => {
  const cwd = scratch({
    "noisy.ts": `console.table([1]); export { default } from ${JSON.stringify(SONAR)};`,
    "stuck.js": `import { writeFileSync } from "node:fs";
      export default () => { writeFileSync(import.meta.dirname + "/pid", String(process.pid)); for (;;); };`,
  });
  const { child, ask, step, exited } = startEngine(cwd);
  await ask({ ...OPEN, game: "./noisy.ts", opponents: ["./stuck.js"], bankMs: 1e6 });
  await step(RESET, [0, 0]);
  void step(STEP, [0, 0]);
  const patience = { timeout: 30_000 };
  const pid = await vi.waitUntil(
    () => existsSync(join(cwd, "pid")) && Number(readFileSync(join(cwd, "pid"), "utf8")),
    patience,
  );
  child.stdin.end();
  expect(await exited).toEqual([0, null]);
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), patience);
});
