import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import { except } from "hono/combine";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { messageOf } from "../../core/errors.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import type { Contest } from "../contest.ts";
import { tellsOfFullDisk } from "../full-disk.ts";
import { Refusal } from "../refusal.ts";
import { newApi } from "./api/describe.ts";
import { organiserApi } from "./api/organiser.ts";
import { publicApi } from "./api/public.ts";
import { teamApi } from "./api/team.ts";
import { identify, refuseOtherSites, type Env } from "./auth.ts";
import { errorPage } from "./pages/error.ts";
import { pages } from "./pages/routes.ts";

const MAX_JSON_BYTES = 64 * 1024;

/** Answers a contest's requests. */
export function appFor(contest: Contest): (request: Request) => Response | Promise<Response> {
  const app = newApi();
  const jsonLimit = bodyLimit({ maxSize: MAX_JSON_BYTES });
  app.use(secureHeaders({ strictTransportSecurity: false, referrerPolicy: "same-origin" }));
  app.use((c, next) => {
    c.set("contest", contest);
    c.set("caller", { isOrganiser: false, maySignUp: false });
    c.header("Cache-Control", "no-store");
    return next();
  });
  app.use(refuseOtherSites, identify, except([isGet, "/api/team/versions"], jsonLimit));
  // Not the pages that hold a token, which their compressed length could give away.
  for (const large of ["/", "/matches/*", "/api/matches/:id/replay"]) app.use(large, compress());
  app.route("/api", publicApi);
  app.route("/api", teamApi(contest.services.options));
  app.route("/api/admin", organiserApi);
  app.route("/", pages);
  app.openAPIRegistry.registerComponent("securitySchemes", "token", {
    type: "http",
    scheme: "bearer",
  });
  app.doc31("/api/openapi.json", () => ({
    openapi: "3.1.0",
    info: { title: contest.title, version: ERGON_VERSION },
    servers: [{ url: new URL(contest.url).origin }],
  }));
  app.notFound((c) => refuse(c, 404, ["There is nothing at this address."]));
  app.onError(explain);
  return (request) => app.fetch(request.method === "GET" ? request : standard(request));
}

/** It has no body, and to look for one would cost more than most answers do. */
function isGet(c: Context): boolean {
  return c.req.method === "GET";
}

/** Node's adapter has a class of its own, which `bodyLimit` cannot copy when a body has no length. */
function standard({ url, method, headers, body }: Request): Request {
  return new Request(url, { method, headers, body, duplex: "half" });
}

/** An error that is not a refusal may hold a path, so only the organiser hears its words. */
function explain(error: Error, c: Context<Env>): Response | Promise<Response> {
  if (error instanceof Refusal) return refuse(c, error.status, error.messages);
  if (error instanceof HTTPException) {
    const usual =
      error.status === 403 ? "Another site may not send this." : "This request is too large.";
    return refuse(c, error.status, [error.message || usual]);
  }
  c.var.contest.services.troubles.notice(`A request failed: ${messageOf(error)}`);
  return tellsOfFullDisk(error.message)
    ? refuse(c, 507, ["The server's disk is full, so this was not stored. Tell the organiser."])
    : refuse(c, 500, ["The server could not do this. Tell the organiser."]);
}

function refuse(
  c: Context<Env>,
  status: ContentfulStatusCode,
  messages: readonly string[],
): Response | Promise<Response> {
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  if (c.req.path.startsWith("/api/"))
    return c.json({ problems: messages.map((message) => ({ message })) }, status);
  // The viewer shows the text that it gets in place of a replay.
  if (c.req.path.endsWith("/replay")) return c.text(messages.join("\n"), status);
  return c.html(errorPage(c.var, messages), status);
}
