import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { tournament, verifyLeague } from "../../src/league/public.ts";
import { CLI, scratch } from "../support/cli.ts";
import { resultsOfVersion1 } from "./league.test-kit.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, statfsSync: vi.fn(real.statfsSync) };
});

const NFS = 0x6969;
const NOBODY = 65534;

test("a platform that libsql has no build for is told so", () => {
  const disguise = 'data:text/javascript,Object.defineProperty(process,"arch",{value:"s390x"})';
  const args = ["--import", disguise, CLI, "compare", "duel", "idle", "random"];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });

  expect(stderr).toMatch(/^Leagues keep their results in SQLite, and libsql has no build .*-s390x/);
  expect(status).toBe(2);
});

test.each([".", "results.db", "replays"])(
  "a folder whose %s is read-only is refused, and kept",
  (name) => {
    const out = resultsOfVersion1();
    fs.chmodSync(join(out, ".."), 0o755);
    for (const each of [".", "results.db", "replays"])
      fs.chmodSync(join(out, each), each === name ? 0o555 : 0o777);
    // Root may write to anything.
    const demotion = `data:text/javascript,import fs from "fs";import{syncBuiltinESMExports as s}from"module";const{accessSync:a}=fs;fs.accessSync=(...g)=>{if(process.getuid()===0)process.setuid(${NOBODY});return a(...g)};s()`;
    const args = [
      "--import",
      demotion,
      CLI,
      ..."tournament duel charger sniper --pairs 3 --out".split(" "),
      out,
    ];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    fs.chmodSync(join(out, name), 0o777);

    expect(stderr).toBe(`${join(out, name)}: cannot write this: permission is denied.\n`);
    expect(status).toBe(2);
    expect(fs.existsSync(join(out, "results.json"))).toBe(true);
  },
);

test.each([
  ["a local disk", 0xef53, true],
  ["a network disk", NFS, false],
])("the write-ahead log on %s", async (_, type, isUsed) => {
  vi.mocked(fs.statfsSync).mockReturnValue({ type } as fs.StatsFs);
  const out = join(scratch(), "cup");
  const seen = new Set<boolean>();
  const onProgress = () => seen.add(fs.existsSync(join(out, "results.db-wal")));
  await tournament({
    game: "duel",
    players: ["idle", "random"],
    pairs: 1,
    workers: 1,
    out,
    onProgress,
  });

  expect([...seen]).toEqual([isUsed]);
  expect((await verifyLeague(out)).status).toBe("verified");
});
