// Servers that the queue cannot use, each started here on loopback.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer, type AddressInfo, type Server } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { describe, expect, onTestFinished, test } from "vitest";
import { startWorker, tournament } from "../../src/league/public.ts";
import { parseQueueUrl } from "../../src/league/queue/url.ts";
import { scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import { printed, startRedis } from "../support/redis.ts";
import { start } from "./league.test-kit.ts";

async function redisServer(...settings: string[]) {
  const redis = await startRedis(...settings);
  onTestFinished(() => redis.kill());
  return redis.url;
}

/** Passes each connection on to Redis, with its answers changed by `edit`. Gives its own port. */
async function relay(server: Server, url: string, edit = (text: string) => text) {
  server.on("getTicketKeys" in server ? "secureConnection" : "connection", (client) => {
    const redis = connect(Number(new URL(url).port), "127.0.0.1").setEncoding("latin1");
    client.on("error", () => undefined).pipe(redis);
    redis
      .on("error", () => undefined)
      .on("data", (text: string) => client.write(edit(text), "latin1"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

async function expectRefusal(queue: string, cause: string) {
  const refusal = { name: "InputError", message: expect.stringContaining(cause) };
  await expect(startWorker({ queue })).rejects.toMatchObject(refusal);
  await expect(
    tournament({ game: "duel", players: ["idle", "random"], queue }),
  ).rejects.toMatchObject(refusal);
}

test.each([
  ["redis://:50%off@host", "", "50%off"],
  ["redis://:50%25off@host", "", "50%off"],
  ["redis://ann:a/b#c?d@e:f@host:6380/2", "ann", "a/b#c?d@e:f"],
  ["redis://ann:12#34@host", "ann", "12#34"],
])("%s has the password that was typed, and never shows it", (url, username, password) => {
  const { address, options } = parseQueueUrl(url);

  expect(options).toEqual({ username, password });
  expect(address).toBe(`redis://${url.split("@").at(-1)}`);
});

describe.skipIf(!program("redis-server"))("a Redis", () => {
  test("whose password has a % lets a worker in", async () => {
    const url = await redisServer("--requirepass", "50%off");
    const worker = await startWorker({ queue: url.replace("//", "//:50%off@"), workers: 1 });
    await worker.close();

    expect(worker.threads).toBe(1);
  });

  test.each([
    ["--maxmemory 1", "OOM"],
    ["--min-replicas-to-write 1", "NOREPLICAS"],
  ])("with %s is not called unreachable", async (settings, cause) => {
    const queue = await redisServer(...settings.split(" "));
    await expect(startWorker({ queue })).rejects.toThrow(`refuses to write: ${cause}`);
  });

  test.each([
    [
      "--user default on nopass ~* &* +@all -info",
      "forbids something that the queue needs (NOPERM",
    ],
    ["--user default on nopass ~* &* +@all -@scripting", "needs INFO, EVAL"],
    ["--user default on nopass ~* &* +@all -@blocking", "bzpopmin"],
    ["--user default on nopass ~* &* +@all -@stream", "forbids something that the queue needs"],
    ["--user default on nopass ~other:* &* +@all", "for the keys ergon-2:*"],
    ["--databases 2", "has no database of that number"],
  ])("with %s is refused by name", async (settings, cause) => {
    const url = await redisServer(...settings.split(" "));
    await expectRefusal(settings.includes("databases") ? `${url}/5` : url, cause);
  });

  test("in a cluster is refused by name", async () => {
    const bus = createServer();
    await once(bus.listen(0, "127.0.0.1"), "listening");
    const { port } = bus.address() as AddressInfo;
    await once(bus.close(), "close");
    const cluster = [
      "--cluster-enabled",
      "yes",
      "--cluster-port",
      String(port),
      "--dir",
      scratch(),
    ];

    await expectRefusal(await redisServer(...cluster), "is a Redis Cluster");
  });

  test("that is a replica is refused by name", async () => {
    const { port } = new URL(await redisServer("--dir", scratch()));
    const replica = await redisServer("--replicaof", "127.0.0.1", port, "--dir", scratch());

    await expectRefusal(replica, "is a read-only replica");
  });

  test("that reports version 4 is refused by name", async () => {
    const aged = (text: string) => text.replace(/redis_version:\d/, "redis_version:4");
    const port = await relay(createServer(), await redisServer(), aged);

    await expectRefusal(`redis://127.0.0.1:${port}`, "and the queue needs 5 or later");
  });

  test.skipIf(!program("openssl"))("with TLS is told its name, and must be trusted", async () => {
    const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(scratch(), name));
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], {
      stdio: "ignore",
    });
    const server = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) });
    const names = new Set();
    server.on("secureConnection", ({ servername }) => names.add(servername));
    const queue = `rediss://localhost:${await relay(server, await redisServer())}`;

    await expectRefusal(queue, "Set NODE_EXTRA_CA_CERTS");
    const { child, done } = start(`worker --queue ${queue}`, {
      env: { NODE_EXTRA_CA_CERTS: cert },
    });
    await printed(child, "is ready");
    child.kill("SIGTERM");

    expect((await done).code).toBe(0);
    expect([...names]).toEqual(["localhost"]);
  });

  test("that comes to forbid a worker to wait for jobs is heard, and the worker can be stopped", async () => {
    const url = await redisServer();
    const { child, done } = start(`worker --queue ${url}`);
    await printed(child, "is ready");
    const refused = printed(child, "Redis refused a command: NOPERM");
    execFileSync("redis-cli", ["-p", new URL(url).port, "acl", "setuser", "default", "-@blocking"]);
    await refused;
    child.kill("SIGTERM");

    expect((await done).code).toBe(0);
  });
});
