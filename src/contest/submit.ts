// A team's side of a contest: sends a bot, and waits for its verdict.
import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { zipSync, type Zippable } from "fflate";
import * as z from "zod";
import { InputError, messageOf, ServiceError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import { onFile, readBytes } from "../files/disk.ts";
import { MANIFESTS } from "../players/bots/layout.ts";
import { MEGABYTE } from "../players/bots/options.ts";
import { Freezer } from "../players/bots/process/files.ts";
import { MAX_UPLOAD_MB } from "./limits.ts";

const POLL_MS = 200;
const ANSWER_MS = 120_000;
const UNIX = 3;
/** Too large, too many, or too late: the bot is refused as surely as by its validation match. */
const REFUSALS = [400, 409, 413, 429];

const messages = z.array(z.object({ message: z.string() }));
const refusalSchema = z.object({ problems: messages });
const versionSchema = z.object({
  version: z.number(),
  status: z.enum(["pending", "accepted", "refused"]),
  problems: messages,
  warnings: messages,
});

export interface SubmitOptions {
  token: string;
  /** Called once the server has stored it. */
  onStored?: (version: number) => void;
}

export interface Submission {
  /** Null if the server did not even store it. */
  version: number | null;
  status: "accepted" | "refused";
  problems: { message: string }[];
  warnings: { message: string }[];
}

export async function submitBot(
  url: string,
  bot: string,
  options: SubmitOptions,
): Promise<Submission> {
  const token = options.token.trim();
  if (!/^[\x21-\x7e]+$/.test(token))
    throw new InputError("That is not a token. Copy yours from your team's page.");
  const versions = new URL("/api/team/versions", addressOf(url)).href;
  const { name, content } = uploadOf(bot);
  let answer = await ask(`${versions}?file=${encodeURIComponent(name)}`, token, content);
  if (answer.version !== null) options.onStored?.(answer.version);
  while (answer.status === "pending") {
    await sleep(POLL_MS);
    answer = await ask(`${versions}/${answer.version ?? ""}`, token);
  }
  return { ...answer, status: answer.status };
}

function addressOf(url: string): string {
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url;
  throw new InputError(
    `${quote(url)} is not a contest's address. Write it as in http://127.0.0.1:3747/.`,
  );
}

/** A folder goes as a zip, without what a league would leave behind. */
function uploadOf(bot: string): { name: string; content: Uint8Array } {
  if (MANIFESTS.includes(basename(bot))) return uploadOf(dirname(bot));
  if (!onFile(bot, "read", () => statSync(bot)).isDirectory())
    return { name: basename(bot), content: readBytes(bot, MAX_UPLOAD_MB * MEGABYTE) };
  const freezer = new Freezer(resolve(bot), bot, true);
  freezer.addFolder();
  const files: Zippable = {};
  for (const { path, base64, executable } of freezer.files) {
    const attrs = (executable ? 0o100755 : 0o100644) * 2 ** 16;
    files[path] = [Buffer.from(base64, "base64"), { os: UNIX, attrs }];
  }
  return { name: `${basename(resolve(bot))}.zip`, content: zipSync(files) };
}

type Answer = Omit<Submission, "status"> & { status: "pending" | Submission["status"] };

async function ask(url: string, token: string, body?: Uint8Array): Promise<Answer> {
  const { origin } = new URL(url);
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/octet-stream" },
    body,
    signal: AbortSignal.timeout(ANSWER_MS),
  }).catch((error: unknown) => {
    const advice = body
      ? "Check the address."
      : "It has the upload: your team's page will show the verdict.";
    const cause = messageOf((error as Error).cause ?? error);
    throw new ServiceError(`The contest at ${origin} does not answer (${cause}). ${advice}`);
  });
  const json: unknown = await response.json().catch(() => undefined);
  const version = versionSchema.safeParse(json).data;
  if (response.ok && version) return version;
  const problems = refusalSchema.safeParse(json).data?.problems;
  if (!problems)
    throw new ServiceError(
      `${origin} does not answer as a contest does (HTTP ${response.status}).`,
    );
  if (REFUSALS.includes(response.status))
    return { version: null, status: "refused", problems, warnings: [] };
  const texts = problems.map(({ message }) => message);
  throw response.status >= 500 ? new ServiceError(texts.join("\n")) : new InputError(texts);
}
