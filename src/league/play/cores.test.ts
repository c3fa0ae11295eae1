import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Cores, demandOf } from "./cores.ts";

async function mostAtOnce(kinds: string[], sandbox: boolean) {
  const cores = new Cores({ threads: 8, cores: 4 });
  const demand = demandOf({ entrants: kinds.map((kind) => ({ kind })), bots: { sandbox } });
  const load = { now: 0, most: 0 };
  const work = async () => {
    load.most = Math.max(load.most, ++load.now);
    await setImmediate();
    load.now -= 1;
  };
  await Promise.all(Array.from({ length: 20 }, () => cores.use(demand, work)));
  return load.most;
}

test.each([
  [["builtin", "builtin"], false, 8],
  [["script", "script"], true, 8],
  [["script", "builtin"], false, 4],
  [["process", "script"], true, 2],
  [["process", "process", "process", "process", "process"], false, 1],
  [["llm", "builtin"], false, 20],
])(
  "no bot's clock runs without a core: %j, sandboxed %s, play %d at once",
  async (kinds, sandbox, most) => {
    expect(await mostAtOnce(kinds, sandbox)).toBe(most);
  },
);
