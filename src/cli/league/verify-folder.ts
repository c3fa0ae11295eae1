import { isInputError, listProblems } from "../../core/errors.ts";
import { verifyLeague, type LeagueVerdict, type VerifyLeagueOptions } from "../../league/public.ts";
import { indent } from "../print.ts";
import { Progress } from "../progress.ts";

export type LeagueCheck = { folder: string } & (
  LeagueVerdict | { status: "unreadable"; message: string }
);

export async function checkLeague(
  folder: string,
  options: VerifyLeagueOptions,
): Promise<LeagueCheck> {
  const progress = new Progress(0, "matches");
  try {
    const verdict = await verifyLeague(folder, { ...options, onProgress: progress.follow });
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
