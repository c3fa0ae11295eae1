import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { errorCode } from "../../files/disk.ts";
import { Database } from "./database.ts";

export const LOCK_FILE = ".lock";

/**
 * Keeps other runs out of a folder, and gives the function that lets them in again. It is SQLite's
 * lock on an empty file, which the system drops however the process ends.
 */
export function lockFolder(folder: string): () => void {
  const lock = new Database(join(folder, LOCK_FILE), 0);
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
  } catch (error) {
    lock.close();
    if (errorCode((error as Error).cause) !== "SQLITE_BUSY") throw error;
    throw new InputError(
      `${folder}: another run is using this folder. Wait until it ends, or choose another --out.`,
    );
  }
  return () => {
    lock.exec("ROLLBACK");
    lock.close();
  };
}
