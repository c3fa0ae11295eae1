import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { vi } from "vitest";
import { ergon, ROOT, scratch, startErgon } from "../support/cli.ts";

type Options = Parameters<typeof ergon>[1];

/** Takes the words as they would be typed, none with a space in it. */
export const run = (line: string, options?: Options) => ergon(line.split(" "), options);
export const start = (line: string, options?: Options) => startErgon(line.split(" "), options);

export const SHORT = "--set time.maxTurns=3";

export const IDLE_SCRIPT = "export default () => ({});";
export const CRASHING_SCRIPT = `export default () => { throw new Error("out of ideas"); };`;

export const pythonBot = (orders = "{}") => `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print('{"type":"ready"}', flush=True)
    elif message["type"] == "turn":
        print(json.dumps({"turn": message["turn"], "orders": ${orders}}), flush=True)
`;

export function replaysIn(folder: string): string[] {
  const replays = join(folder, "replays");
  return existsSync(replays) ? readdirSync(replays).map((name) => join(replays, name)) : [];
}

/** A copy of a folder that the first release wrote: by default, two pairs of charger and sniper. */
export function resultsOfVersion1(fixture = "results-v1"): string {
  const folder = join(scratch(), "cup");
  cpSync(join(ROOT, "test/league/fixtures", fixture), folder, { recursive: true });
  return folder;
}

export function until(condition: () => boolean): Promise<unknown> {
  return vi.waitUntil(condition, { timeout: 100_000, interval: 10 });
}

export function sql(folder: string, statement: string): void {
  const db = new Libsql(join(folder, "results.db"));
  db.exec(statement);
  db.close();
}

export function byName<Row extends { name: string }>(rows: Row[]): Record<string, Row> {
  return Object.fromEntries(rows.map((row) => [row.name, row]));
}
