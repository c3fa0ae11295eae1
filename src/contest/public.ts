// A contest needs SQLite and a web server, neither of which loads before it is called for.
import type { ContestFileOptions } from "./file.ts";
import type { Invitation } from "./invitations.ts";
import type { ContestOptions } from "./options.ts";
import type { ContestServer } from "./serve.ts";
import type { Submission, SubmitOptions } from "./submit.ts";

export type { ContestOptions, ContestServer, Invitation, Submission, SubmitOptions };

/** Reads a contest file, as options for `serveContest`. */
export async function readContest(file: string): Promise<ContestFileOptions> {
  return (await import("./file.ts")).readContest(file);
}

/** Runs a contest from its folder, with its pages, its API, its ladder and its final, until it is closed. */
export async function serveContest(options: ContestOptions): Promise<ContestServer> {
  return (await import("./serve.ts")).serveContest(options);
}

/** Adds a team to the contest in a folder, whether or not it is being served. */
export async function addTeam(folder: string, name: string): Promise<Invitation> {
  return (await import("./invitations.ts")).addTeam(folder, name);
}

/** Uploads a bot's file or folder to a contest, and waits for its verdict. */
export async function submitBot(
  url: string,
  bot: string,
  options: SubmitOptions,
): Promise<Submission> {
  return (await import("./submit.ts")).submitBot(url, bot, options);
}
