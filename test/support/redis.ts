// A Redis of one's own, on loopback. It keeps nothing on disk, so a restart loses all that it held.
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";

export interface RedisServer {
  url: string;
  /** Starts it again on the same port. */
  start(): Promise<void>;
  kill(): Promise<void>;
}

export async function startRedis(...settings: string[]): Promise<RedisServer> {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", ...settings];
  let child: ChildProcess | undefined;
  const server: RedisServer = {
    url: `redis://127.0.0.1:${port}`,
    start() {
      child = spawn("redis-server", args, { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] });
      return printed(child, "Ready to accept connections");
    },
    async kill() {
      if (child?.kill("SIGKILL")) await once(child, "exit");
    },
  };
  await server.start();
  return server;
}

/** Waits until a child has printed this text, and fails if it ends first. */
export function printed(child: ChildProcess, text: string): Promise<void> {
  let output = "";
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("data", (chunk: Buffer | string) => {
        output += chunk.toString();
        if (output.includes(text)) resolve();
      });
    }
    child.on("error", reject);
    child.on("close", () => reject(new Error(`It ended without printing "${text}":\n${output}`)));
  });
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
