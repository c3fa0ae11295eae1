import { expect, test, vi } from "vitest";
import { play, script } from "./play.test-kit.ts";

// The real watchdog gives every answer ten seconds, whatever the count.
vi.mock(import("../../src/players/bots/sandbox/budget.ts"), async (original) => {
  const budget = await original();
  const watchdogMs = (units: number) => budget.watchdogMs(units) - budget.watchdogMs(0) + 1500;
  return { ...budget, watchdogMs };
});

test.each([
  ["timeout", "uncounted", "for (const all = new Array(1e6).fill(0); ; ) all.indexOf(1);"],
  ["budget", "slow but counted", "for (;;) state.ships.map((ship) => ({ ...ship }));"],
])("a sandboxed script forfeits by %s for work that is %s", async (cause, _, code) => {
  const bot = script(`export default ({ state }) => { ${code} };`);
  const { forfeit } = await play(bot, { sandbox: true, compute: 300 });
  expect(forfeit).toMatchObject({ turn: 0, cause });
});
