import type { Server } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { InputError, messageOf } from "../core/errors.ts";
import { errorCode, makeFolder, onFile } from "../files/disk.ts";
import { requireOnePlaceToPlay } from "../league/open-executor.ts";
import { parseOptions } from "../league/options.ts";
import { lockFolder } from "../league/store/lock.ts";
import { listen, LOOPBACK, serverFor } from "../server/listen.ts";
import { Contest } from "./contest.ts";
import { linkFor } from "./invitations.ts";
import { DEFAULT_PORT } from "./limits.ts";
import { contestSchema, type ContestOptions } from "./options.ts";
import { ContestStore } from "./store/store.ts";
import { ORGANISER } from "./store/tokens.ts";
import { appFor } from "./web/app.ts";

const EVERY_ADDRESS = ["0.0.0.0", "::"];

export interface ContestServer {
  url: string;
  /** Signs the organiser in. Each start makes a new one, and the earlier ones go on working. */
  adminUrl: string;
  /** The port that it listens on, which behind a proxy is not that of `url`. */
  port: number;
  close(): Promise<void>;
}

export async function serveContest(given: ContestOptions): Promise<ContestServer> {
  const options = parseOptions("serveContest", contestSchema, given);
  requireOnePlaceToPlay(options);
  const closers: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }
  try {
    onFile(options.out, "write", () => makeFolder(options.out));
    closers.push(lockFolder(options.out));
    const store = new ContestStore(options.out);
    closers.push(() => store.close());
    const contest = await Contest.open(options, store);
    const server = serverFor(appFor(contest));
    closers.push(
      () => contest.close(),
      () => server.close().closeAllConnections(),
    );
    const port = await listenAsAsked(server, options, store.notes.get("address")?.port);
    contest.url = new URL(options.url ?? `http://${reachableAt(options.host)}:${port}`).href;
    store.notes.set("address", { url: contest.url, port });
    await contest.start();
    const adminUrl = linkFor(contest.url, store.tokens.issue(ORGANISER));
    return { url: contest.url, adminUrl, port, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Only a new contest takes any free port: the links of an older one hold its last. */
async function listenAsAsked(
  server: Server,
  options: ContestOptions,
  lastPort?: number,
): Promise<number> {
  const { host = LOOPBACK, port = lastPort } = options;
  try {
    return await listen(server, { host, port, usualPort: DEFAULT_PORT });
  } catch (error) {
    throw new InputError(
      errorCode(error) === "EADDRINUSE"
        ? `Port ${port ?? DEFAULT_PORT} is in use. Choose another with --port.`
        : `Ergon cannot listen on ${host} (${messageOf(error)}). Check --host and --port.`,
    );
  }
}

/** A link cannot lead to every address, so it takes this machine's first on the network. */
function reachableAt(host = LOOPBACK): string {
  if (!EVERY_ADDRESS.includes(host)) return isIPv6(host) ? `[${host}]` : host;
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return (
    addresses.find(({ family, internal }) => family === "IPv4" && !internal)?.address ?? LOOPBACK
  );
}
