import { existsSync } from "node:fs";
import { join } from "node:path";
import { DATABASE_FILE, REPORT_FILE, SUMMARY_FILE, TABLE_FILE } from "./layout.ts";

/** Reports without their database count too, so that removing it does not pass them unchecked. */
export function isLeagueFolder(path: string): boolean {
  const holds = (name: string): boolean => existsSync(join(path, name));
  return holds(DATABASE_FILE) || [SUMMARY_FILE, TABLE_FILE, REPORT_FILE].filter(holds).length > 1;
}
