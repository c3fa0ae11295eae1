import { describe, expect, test } from "vitest";
import type { CheckedEntry } from "../../src/league/entries/check.ts";
import {
  byName,
  CRASHING_SCRIPT,
  IDLE_SCRIPT,
  pythonBot,
  run,
  SHORT,
} from "../league/league.test-kit.ts";
import { scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import { JAVA_BOT, zipOf } from "./entries.test-kit.ts";

const QUICK = `${SHORT} --workers 1`;
const CLASS = {
  "class/ann.zip": zipOf({ "Ann's bot/main.py": pythonBot().replaceAll("\n", "\r\n") }),
  "class/sniper/code/bot.ts": IDLE_SCRIPT,
  "class/cy.py": "import no_such_package",
  "class/di.zip": "PK",
  "class/ed.ts": CRASHING_SCRIPT,
  "class/.DS_Store": "",
  "class/marks.csv": "",
};

describe.skipIf(!program("bwrap") || !program("python3"))("a class's entries", () => {
  test("are each checked, with what to mend", async () => {
    const cwd = scratch({ ...CLASS, "class/flo.ts": "export default () => ({ warp: 9 });" });
    const { code, json } = await run(`check duel --entries class ${QUICK} --json`, { cwd });
    const { ann, sniper, cy, di, ed, flo, ...rest } = byName<CheckedEntry>(json().entries);
    expect([code, rest]).toEqual([1, {}]);
    for (const good of [ann, sniper, flo]) expect(good).toMatchObject({ ok: true, problems: [] });
    expect(cy.problems[0].message).toMatch(/no_such_package/);
    expect(di.problems[0].message).toMatch(/di\.zip: this zip is damaged/);
    expect(ed.problems[0].message).toMatch(/crashed in turn 0.*out of ideas/s);
    expect(flo.warnings[0].message).toMatch(/rejected 3 orders.*warp/s);
  });

  test("cannot import each other", async () => {
    const thief = 'export { default } from "./ann.ts";';
    const cwd = scratch({ "class/ann.ts": IDLE_SCRIPT, "class/thief.ts": thief });
    const { json } = await run(`check duel --entries class ${QUICK} --json`, { cwd });
    const problems = [{ message: expect.stringMatching(/may import only from its own folder/) }];
    expect(json().entries).toMatchObject([{ ok: true }, { ok: false, problems }]);
  });

  test("stop a tournament with all their faults, unless the broken are skipped", async () => {
    const cwd = scratch(CLASS);
    const line = `tournament duel --entries class --pairs 1 ${QUICK} --json`;
    const refused = await run(line, { cwd });
    expect(refused.code).toBe(2);
    expect(refused.stderr).toMatch(/cy\.py.*di\.zip.*--skip-broken/s);
    const { code, json } = await run(`${line} --skip-broken`, { cwd });
    expect(code).toBe(0);
    expect(Object.keys(byName(json().skipped))).toEqual(["cy", "di"]);
    expect(Object.keys(byName(json().standings))).toEqual(["ann", "sniper", "ed"]);
  });

  test("play on when one passes its trial and then claims that it cannot start", async () => {
    const cwd = scratch();
    const once = `import os\nif os.path.exists("${cwd}/ran"): import gone\nopen("${cwd}/ran", "w")\n`;
    const home = scratch({ "class/sly.py": once + pythonBot() });
    const line = `tournament duel idle --entries class --trust --pairs 2 ${QUICK} --json`;
    const { code, json } = await run(line, { cwd: home });
    expect(code).toBe(0);
    expect(byName(json().standings).sly).toMatchObject({ losses: 4, forfeits: 4 });
  });

  test("that keep running out of time at the start are benched, and lose", async () => {
    const cwd = scratch({ "stuck.py": pythonBot(`__import__("time").sleep(600)`) });
    const line = `tournament duel idle stuck.py --pairs 50 --turn-ms 50 --bank-ms 0 --out cup ${QUICK}`;
    const { json } = await run(`${line} --json`, { cwd });
    expect(json().benched).toEqual(["stuck"]);
    expect(byName(json().standings).stuck).toMatchObject({ losses: 100, forfeits: 100 });
    expect((await run("verify cup", { cwd })).code).toBe(0);
    expect(
      (await run("verify cup/replays/2-49-stuck-vs-idle.jsonl.gz --json", { cwd })).stdout,
    ).toMatch(/It was benched/);
  });
});

test.skipIf(!program("bwrap") || !program("javac"))(
  "a lone Java file plays, though renamed and saved by an old Windows editor",
  async () => {
    const saved = Buffer.from(JAVA_BOT.replaceAll("\n", "\r\n"), "latin1");
    const cwd = scratch({ "Bot(1).java": saved });
    const { json } = await run(`check duel Bot(1).java ${QUICK} --json`, { cwd });
    expect(json().entries).toMatchObject([{ ok: true, problems: [] }]);
  },
);
