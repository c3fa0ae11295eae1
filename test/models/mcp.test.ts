import { existsSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { readReplay, verifyReplay } from "../../src/index.ts";
import { CLI, ergon, ROOT, scratch } from "../support/cli.ts";

async function connect(...args: string[]) {
  const cwd = scratch();
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  const command = { command: process.execPath, args: [CLI, "mcp", ...args], cwd };
  await client.connect(new StdioClientTransport({ ...command, stderr: "ignore" }));
  const said: string[] = [];
  async function call(name: string, input = {}) {
    const { content, isError, structuredContent } = await client.callTool({
      name,
      arguments: input,
    });
    const [{ text }] = content;
    said.push(text);
    return isError ? { error: text } : (structuredContent ?? text);
  }
  return { client, call, said, cwd };
}

test("an agent reads the rules, tries orders, plays them and sees the result", async () => {
  const seed = "8765432109876";
  const flags = ["--seat", "1", "--seed", seed, "--set", "time.maxTurns=3"];
  const { client, call, said, cwd } = await connect("duel", "idle", ...flags);
  const orders = { move: "forward" };

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["rules", "observe", "simulate", "act", "result"]);
  expect(await call("rules")).toMatch(/^# Duel/);
  expect(existsSync(join(cwd, "replays"))).toBe(false);
  const tried = await call("simulate", { orders });
  const first = await call("simulate", { orders, raw: true });
  const second = await call("simulate", { orders, state: first.state });
  expect(await call("observe")).toMatchObject({ turn: 0, player: 1, state: { you: { ship: 1 } } });
  expect((await call("act", { orders, explanation: "Closer." })).state).toEqual(tried.state);
  expect(await call("act", { orders, turn: 0 })).toEqual({
    error: expect.stringMatching(/turn 1/),
  });
  expect(await call("result")).toEqual({ finished: false, turn: 1 });
  expect(await call("act", { orders: { ...orders, weapon: "axe" } })).toMatchObject({
    state: second.state,
    rejected: [expect.stringMatching(/^weapon/)],
  });
  expect(await call("act", { orders })).toMatchObject({ finished: true, result: { turns: 3 } });
  expect(await call("act", { orders })).toEqual({ error: expect.stringMatching(/over/) });

  const replay = await readReplay(join(cwd, "replays/duel-agent.jsonl"));
  expect(verifyReplay(replay).status).toBe("verified");
  expect(replay.turns[0].reports![1].log).toEqual(["Closer."]);
  expect(replay.footer!.result.players[1]).toMatchObject({ name: "agent", rejectedOrders: 1 });
  expect(said.join()).not.toContain(seed);
});

test.each([
  ["salvage", "gatherer"],
  ["forage", "random", "settler"],
])("%s: an agent that leaves stops the match, whose replay is whole", async (...args) => {
  const { client, call, cwd } = await connect(...args, "--replay", "match.jsonl");

  expect(await call("simulate", { orders: {} })).toMatchObject({ turn: 1, ending: null });
  expect(await call("simulate", { orders: {}, state: {} })).toHaveProperty("error");
  expect(await call("act", { orders: {} })).toMatchObject({ turn: 1 });
  await client.close();

  const replay = await readReplay(join(cwd, "match.jsonl"));
  expect(replay.footer!.result).toMatchObject({ status: "stopped", turns: 1 });
  expect(verifyReplay(replay).status).toBe("verified");
});

test("no tool shows what the game's view hides", async () => {
  const { call } = await connect(join(ROOT, "examples/sonar.ts"), "idle");

  const seen = [
    await call("observe", { raw: true }),
    await call("simulate", { orders: {}, raw: true }),
    await call("act", { orders: {} }),
  ];

  for (const { state } of seen) expect(state.submarines).toEqual([expect.any(Object), null]);
});

test.each([
  [["duel"], "takes 2 players"],
  [["duel", "snpier"], 'Did you mean "sniper"'],
  [["duel", "idle", "--seat", "2"], "from 0 to 1"],
])("%j is refused before anything is served", async (args, message) => {
  const { code, stdout, stderr } = await ergon(["mcp", ...args]);

  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain(message);
});
