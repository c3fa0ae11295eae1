import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ergon, ROOT, scratch, startErgon } from "../support/cli.ts";
import { answer, MOCK_KEY, MOCK_KEYS, mockProvider, NEVER } from "../support/mock-provider.ts";

const env = MOCK_KEYS;
const NO_KEYS = Object.fromEntries(Object.keys(MOCK_KEYS).map((name) => [name, ""]));
const PRICED = "llm:anthropic/big,price.input=500,price.output=2500";

function duel(mock: { url: string }, ...args: string[]): string[] {
  return ["run", "duel", ...args, "--llm-base-url", mock.url, "--set", "time.maxTurns=3"];
}

const continuationIn = (stderr: string) => /^ {2}ergon (.*)/m.exec(stderr)![1].split(" ");

function everyFileIn(folder: string): string {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== ".env")
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
    .join("\n");
}

test("two models play; the terminal shows their reasoning and cost; the replay verifies", async () => {
  const mock = await mockProvider(({ model, turn }) =>
    model === "big" ? answer({}, `Thought\n${turn} \u001b[2J`) : "I would rather not.",
  );
  const cwd = scratch();
  const args = duel(mock, PRICED, "llm:ollama/small:1b", "--replay", "m.jsonl");

  const { code, stdout, stderr } = await ergon(args, { cwd, env });
  await mock.close();

  expect(code).toBe(0);
  expect(stderr).toMatch(/turn 2: big 100, small:1b 100\n {2}big \(.*\$0.1000\): Thought 2 \[2J/);
  expect(stdout).toMatch(/^cost +\$0.3000 +unknown$/m);
  expect(stdout).toContain("small:1b fell back on default orders in 3 turns: 3 no-orders.");
  expect((await ergon(["verify", "m.jsonl"], { cwd })).code).toBe(0);
});

test("a model is not on the bots' clock, and --json prints nothing else", async () => {
  const mock = await mockProvider();
  const args = duel(mock, "llm:google/m", "sniper", "--turn-ms", "0", "--bank-ms", "0", "--json");

  const { players } = (await ergon(args, { env })).json();

  expect(players[0]).toMatchObject({ forfeit: null, model: { calls: 3, cost: null } });
});

test("the system prompt begins with what ergon rules prints", async () => {
  const mock = await mockProvider();

  await ergon(duel(mock, "llm:openai/m", "idle", "--set", "ship.speed=4.25"), { env });

  const rules = ["rules", "duel", "--set", "time.maxTurns=3", "--set", "ship.speed=4.25"];
  const { stdout } = await ergon(rules);
  expect(stdout).toContain("4.25");
  expect(mock.requests[0].system.slice(0, stdout.length)).toBe(stdout);
});

test("every missing key is named before the match starts", async () => {
  const [mock, cwd] = [await mockProvider(), scratch()];

  const { code, stderr } = await ergon(duel(mock, "llm:openai/a", PRICED), { cwd, env: NO_KEYS });

  expect(code).toBe(2);
  expect(stderr).toMatch(/^llm:openai\/a: .*OPENAI_API_KEY.*\n.*ANTHROPIC_API_KEY.*\n$/);
  expect(mock.requests).toEqual([]);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a key in .env is used, yields to the environment, and is written nowhere", async () => {
  const mock = await mockProvider(({ headers }) => answer({}, JSON.stringify(headers)));
  const text = `\ufeff# keys\r\nexport GEMINI_API_KEY="${MOCK_KEY}" \r\nOPENAI_API_KEY=stale\r\n`;
  const cwd = scratch({ ".env": Buffer.from(text, "utf16le") });
  const args = duel(mock, "llm:google/a", "llm:openai/b");

  const ran = await ergon(args, { cwd, env: { ...NO_KEYS, OPENAI_API_KEY: `${MOCK_KEY}2` } });

  const keys = mock.requests.map(
    ({ headers }) => headers["x-goog-api-key"] ?? headers.authorization,
  );
  expect(new Set(keys)).toEqual(new Set([MOCK_KEY, `Bearer ${MOCK_KEY}2`]));
  expect(everyFileIn(cwd)).toContain("[redacted]");
  expect(everyFileIn(cwd) + ran.stdout + ran.stderr).not.toContain(MOCK_KEY);
});

test("a wrong key is exit 2, with no stack", async () => {
  const mock = await mockProvider(() => ({ error: "key" }));

  const { code, stderr } = await ergon(duel(mock, "llm:openai/m", "idle"), { env });

  expect(code).toBe(2);
  expect(stderr).toMatch(/refused the API key .*Check OPENAI_API_KEY\.\n$/);
});

test("a key that is revoked in mid-match loses none of the turns", async () => {
  const mock = await mockProvider(({ index }) => (index === 2 ? { error: "key" } : answer()));
  const cwd = scratch();
  const first = await ergon(duel(mock, PRICED, "idle"), { cwd, env });

  const second = await ergon(continuationIn(first.stderr), { cwd, env });

  expect([first.code, second.code]).toEqual([2, 0]);
  expect(mock.requests.map(({ turn }) => turn)).toEqual([0, 1, 2, 2]);
});

test("a bot is not given the keys", async () => {
  const mock = await mockProvider();
  const cwd = scratch({
    ".env": `ANTHROPIC_API_KEY=${MOCK_KEY}`,
    "nosy.js": "export default ({ log }) => (log(JSON.stringify(process.env)), {});",
  });
  const args = duel(mock, PRICED, "./nosy.js", "--logs");

  const { stderr } = await ergon(args, { cwd, env: { A: "seen", ...env, ANTHROPIC_API_KEY: "" } });

  expect(stderr).toContain('"A":"seen"');
  expect(stderr).not.toContain(MOCK_KEY);
});

test("a void match is exit 3, and the command that it prints pays only for the rest", async () => {
  let isDown = true;
  const mock = await mockProvider(({ turn }) =>
    isDown && turn > 1 ? { error: "outage" } : answer(),
  );
  const cwd = scratch();
  const first = await ergon(duel(mock, PRICED, "random", "--llm-patience", "0"), { cwd, env });
  isDown = false;

  const second = await ergon(continuationIn(first.stderr), { cwd, env });

  expect([first.code, second.code]).toEqual([3, 0]);
  expect(first.stdout).toContain("void after 2 turns, and nobody lost");
  expect(mock.requests.map(({ turn }) => turn)).toEqual([0, 1, 2, 2]);
  expect(second.stdout).toContain("big reused 2 answers, so this run paid for only 120");
});

test("a spending limit is exit 3, and the same command goes on from there", async () => {
  const [mock, cwd] = [await mockProvider(), scratch()];
  const first = await ergon(duel(mock, PRICED, "idle", "--max-cost", "0.2", "--json"), {
    cwd,
    env,
  });

  const second = await ergon(first.json().continue.split(" ").slice(1), { cwd, env });

  expect(first.code).toBe(3);
  expect(first.json()).toMatchObject({ status: "stopped", reason: "spending-limit", turns: 2 });
  expect(second.json()).toMatchObject({ status: "finished", seed: first.json().seed });
  expect(mock.requests).toHaveLength(3);
});

test.skipIf(process.platform === "win32")(
  "Ctrl-C ends a call in flight, and prints the command without any credentials",
  async () => {
    const mock = await mockProvider(({ turn }) =>
      turn === 0 ? answer() : (run.child.kill("SIGINT"), NEVER),
    );
    const url = mock.url.replace("//", "//me:hunter22@");
    const run = startErgon(duel({ url }, "llm:compatible/m", "idle"), { env });

    const { code, stdout, stderr } = await run.done;

    expect(code).toBe(130);
    expect(continuationIn(stderr)).toEqual(expect.arrayContaining([mock.url, "--seed"]));
    expect(stdout + stderr).not.toContain("hunter22");
  },
);

test("--no-cache keeps nothing, and promises no free continuation", async () => {
  const [mock, cwd] = [await mockProvider(), scratch()];
  const args = duel(mock, "llm:openai/m", "idle", "--no-cache", "--max-tokens", "120");

  const { stderr } = await ergon(args, { cwd, env });

  expect(mock.requests).toHaveLength(1);
  expect(existsSync(join(cwd, ".ergon"))).toBe(false);
  expect(stderr).toContain("cannot be continued");
});

test("--dry-run needs no key, calls nobody, writes nothing, and shows the real prompt", async () => {
  const [mock, cwd] = [await mockProvider(), scratch()];
  const args = duel(mock, "llm:openai/m", PRICED, "--seed", "5", "--llm", "instructions=Be bold.");

  const text = await ergon([...args, "--dry-run"], { cwd, env: NO_KEYS });
  const { models } = (await ergon([...args, "--dry-run", "--json"], { cwd, env: NO_KEYS })).json();

  expect(mock.requests).toEqual([]);
  expect(readdirSync(cwd)).toEqual([]);
  await ergon(args, { env });
  const { system, prompt } = mock.requests.find(({ player }) => player === 1)!;
  expect(models).toMatchObject([{ cost: null }, { system, prompt, calls: 3 }]);
  expect(models[1].cost).toBeCloseTo((models[1].tokens.input * 500 + 1200 * 2500) / 1e6);
  expect(text.stdout).toContain(system);
  expect(text.stdout).toContain(prompt);
  expect(text.stdout).toMatch(/^m +3 +[\d,]+ +1,200 +unknown$/m);
});

test("a model plays a game of your own", async () => {
  const mock = await mockProvider();
  const game = join(ROOT, "examples/beacon.ts");
  const args = ["run", game, "llm:openai/m", "idle", "--llm-base-url", mock.url, "--json"];

  const { status, turns, players } = (await ergon(args, { env })).json();

  expect(status).toBe("finished");
  expect(players[0].model).toMatchObject({ calls: turns, retries: 0 });
  expect(mock.requests[0].schema).toBeDefined();
});
