import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveContest, type ContestOptions } from "ergon-arena";
import { vi } from "vitest";

/** Matches of three turns between bots that do nothing cost next to nothing. */
const QUICK = {
  game: "duel",
  config: { time: { maxTurns: 3 } },
  workers: 1,
  port: 0,
  pairs: 1,
};

/** A bot with `${secret}-code` in its code and `${secret}-log` in its log. */
export function talker(secret: string): string {
  return `export default ({ log }) => { log("${secret}" + "-log"); return {}; }; // ${secret}-code`;
}

export function until<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  return vi.waitUntil(check, { timeout: 100_000, interval: 100 });
}

export function clientOf(url: string, token?: string) {
  async function send(method: string, path: string, body?: unknown, headers = {}) {
    const isFile = typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(new URL(path, url), {
      method,
      redirect: "manual",
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        "Content-Type": isFile ? "application/octet-stream" : "application/json",
        ...headers,
      },
      body: isFile ? body : JSON.stringify(body),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    const json = response.headers.get("Content-Type")?.includes("json")
      ? JSON.parse(text)
      : undefined;
    return { status: response.status, headers: response.headers, bytes, text, json };
  }
  const get = async (path: string) => (await send("GET", path)).json;
  const upload = (code: string | Uint8Array, file = "bot.js") =>
    send("POST", `/api/team/versions?file=${encodeURIComponent(file)}`, code);
  const verdict = (version: number) =>
    until(async () => {
      const answer = await get(`/api/team/versions/${version}`);
      return answer.status !== "pending" && answer;
    });
  const submit = async (code: string | Uint8Array, file?: string) =>
    verdict((await upload(code, file)).json.version);
  const standing = async (name: string) =>
    (await get("/api/standings")).standings.find((row) => row.name === name);
  return { token, send, get, upload, verdict, submit, standing };
}

export function tokenIn(link: string): string {
  return link.split("/").at(-1);
}

export async function startContest(options: Partial<ContestOptions> = {}) {
  const out = options.out ?? mkdtempSync(join(tmpdir(), "ergon-test-"));
  const server = await serveContest({ ...QUICK, baselines: ["idle"], ...options, out });
  const local = `http://127.0.0.1:${server.port}/`;
  const organiser = clientOf(local, tokenIn(server.adminUrl));
  async function invite(name: string) {
    const { json } = await organiser.send("POST", "/api/admin/teams", { names: [name] });
    return clientOf(local, json.teams[0].token);
  }
  async function close() {
    await server.close();
    if (!options.out) rmSync(out, { recursive: true, force: true });
  }
  return { ...server, out, organiser, visitor: clientOf(local), invite, close };
}
