// What every one of the viewer's servers shares: loopback, a free port, and a door for its own page only.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono, type MiddlewareHandler } from "hono";
import type { HonoBase } from "hono/hono-base";
import { secureHeaders } from "hono/secure-headers";
import { InputError, isInputError, messageOf } from "../core/errors.ts";
import { errorCode } from "../files/disk.ts";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 3746;
const ANY_FREE_PORT = 0;
/** Time for an open page to be sent how its match ended. */
const GRACE_MS = 250;

/** Any port will do, so that the page also works through a tunnel. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** @internal Hono is bundled, so its types are not installed. */
export type Routes = HonoBase;

export interface SiteOptions {
  /** If left out, 3746 or else any free one. */
  port?: number;
}

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** @internal */
export async function openSite(routes: Routes, { port }: SiteOptions): Promise<Site> {
  const app = new Hono()
    .use(secureHeaders({ strictTransportSecurity: false }), ownPageOnly)
    .route("/", routes)
    .onError((error, c) => c.text(error.message, isInputError(error) ? 422 : 500));
  // Models' providers use the global fetch in this same process, so its classes must stay Node's.
  const respond = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void respond(request, response));
  await (port === undefined ? listenAnywhere(server) : listen(server, port));
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () =>
      new Promise((closed) => {
        const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
        server.close(() => {
          clearTimeout(cutOff);
          closed();
        });
      }),
  };
}

/** Another site can point a name of its own at loopback, or post here. Host and Origin show it. */
const ownPageOnly: MiddlewareHandler = async (c, next) => {
  const { host = "", origin } = c.req.header() as Partial<Record<string, string>>;
  const onlyReads = c.req.method === "GET" || c.req.method === "HEAD";
  const isOwnOrigin = origin === undefined ? onlyReads : origin === `http://${host}`;
  if (!LOCAL_HOST.test(host) || !isOwnOrigin) {
    return c.text("Ergon answers only its own page, on this machine.", 403);
  }
  c.header("Cache-Control", "no-store");
  return next();
};

function listenAnywhere(server: Server): Promise<void> {
  return listen(server, USUAL_PORT).catch(() => listen(server, ANY_FREE_PORT));
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const cause =
      errorCode(error) === "EADDRINUSE" ? "is in use" : `cannot be opened (${messageOf(error)})`;
    throw new InputError(
      `Port ${port} ${cause}. Choose another with --port, or leave --port out to get a free one.`,
    );
  }
}
