import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { onFile, writeAtomically } from "../../files/disk.ts";
import { readReplayText } from "../../files/replay-reader.ts";
import type { Database } from "../../league/store/database.ts";

const REPLAY_FOLDER = "ladder";
const PRUNED_AT_ONCE = 200;

/** The replays of a contest's matches, as they were recorded: nobody is sent these files. */
export class Replays {
  constructor(
    private readonly database: Database,
    private readonly folder: string,
  ) {}

  write(match: number, gzipped: Uint8Array): void {
    writeAtomically(this.pathOf(match), gzipped);
  }

  /** Nothing if it has been pruned, or was not in a backup. */
  async read(match: number): Promise<string | undefined> {
    const path = this.pathOf(match);
    return existsSync(path) ? readReplayText(path) : undefined;
  }

  bytes(): number {
    const sql = "SELECT total(replay_bytes) AS bytes FROM matches WHERE replay_bytes IS NOT NULL";
    return this.database.all<{ bytes: number }>(sql)[0].bytes;
  }

  /** Removes the oldest until the rest fit. The files go first, which makes room on a full disk. */
  prune(mostBytes: number): void {
    for (let excess = this.bytes() - mostBytes; excess > 0;) {
      const oldest = this.database.all<{ id: number; bytes: number }>(
        "SELECT id, replay_bytes AS bytes FROM matches WHERE replay_bytes IS NOT NULL ORDER BY id LIMIT ?",
        PRUNED_AT_ONCE,
      );
      let last = 0;
      for (const { id, bytes } of oldest) {
        if (excess <= 0) break;
        onFile(this.pathOf(id), "write", () => rmSync(this.pathOf(id), { force: true }));
        [excess, last] = [excess - bytes, id];
      }
      this.database.run(
        "UPDATE matches SET replay_bytes = NULL WHERE replay_bytes IS NOT NULL AND id <= ?",
        last,
      );
    }
  }

  private pathOf(match: number): string {
    return join(this.folder, REPLAY_FOLDER, `${match}.jsonl.gz`);
  }
}
