import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isInputError, listProblems } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { onFile } from "../../files/disk.ts";
import { verifyLeague, type LeagueVerdict } from "../../league/public.ts";
import { indent } from "../print.ts";
import { Progress } from "../progress.ts";

export type LeagueCheck = { folder: string } & (
  LeagueVerdict | { status: "unreadable"; message: string }
);

/** The replays in a folder and below it; or else the path itself, which may not be there at all. */
export function replaysAt(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  return onFile(path, "read", () => readdirSync(path, { recursive: true, encoding: "utf8" }))
    .filter((name) => /\.jsonl(\.gz)?$/i.test(name))
    .sort()
    .map((name) => join(path, name));
}

export async function checkLeague(folder: string, game: Game | undefined): Promise<LeagueCheck> {
  const progress = new Progress(0, "matches");
  try {
    const verdict = await verifyLeague(folder, {
      game,
      onProgress({ done, total }) {
        progress.total = total;
        progress.update(done);
      },
    });
    return { folder, ...verdict };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { folder, status: "unreadable", message: error.message };
  } finally {
    progress.stop();
  }
}

export function describeLeague(check: LeagueCheck): string {
  if (check.status === "unreadable") return check.message;
  const { folder, status, message, problems, digest } = check;
  const verdict = `${folder}: ${status === "other-rules" ? "not checked" : status}: ${message}.`;
  const details = status === "verified" ? `Digest: ${digest ?? ""}` : listProblems(problems);
  return `${verdict}\n${indent(details)}`.trimEnd();
}
