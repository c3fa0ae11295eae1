// What every one of the viewer's servers shares: loopback, a free port, and a door for its own page only.
import { Hono, type MiddlewareHandler } from "hono";
import type { HonoBase } from "hono/hono-base";
import { secureHeaders } from "hono/secure-headers";
import { InputError, isInputError, messageOf } from "../core/errors.ts";
import { errorCode } from "../files/disk.ts";
import { listen, LOOPBACK, serverFor } from "./listen.ts";

const USUAL_PORT = 3746;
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
  const server = serverFor(app.fetch);
  const opened = await listen(server, { host: LOOPBACK, port, usualPort: USUAL_PORT }).catch(
    (error: unknown) => {
      throw portError(port ?? USUAL_PORT, error);
    },
  );
  return {
    url: `http://${LOOPBACK}:${opened}/`,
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

function portError(port: number, error: unknown): InputError {
  const cause =
    errorCode(error) === "EADDRINUSE" ? "is in use" : `cannot be opened (${messageOf(error)})`;
  return new InputError(
    `Port ${port} ${cause}. Choose another with --port, or leave --port out to get a free one.`,
  );
}
