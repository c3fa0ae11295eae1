// The pages only show. Their forms call the API, so it does all that they do.
import { readFile } from "node:fs/promises";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type Context } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { installedPath } from "../../../files/install.ts";
import { viewerPage } from "../../../server/page.ts";
import { Refusal } from "../../refusal.ts";
import { replayFor } from "../api/public.ts";
import { callingTeam, only, signIn, teamTokenIn, type Env } from "../auth.ts";
import { matchQuerySchema, type MatchFilter } from "../schemas.ts";
import { SITE_PATH, visibleMatch } from "../views.ts";
import { finalPage } from "./final.ts";
import { signupPage, switchPage } from "./join.ts";
import { ladderPage } from "./ladder.ts";
import { matchesPage } from "./matches.ts";
import { organiserPage } from "./organiser.ts";
import { ownTeamPage } from "./own-team.ts";
import { rulesPage } from "./rules.ts";
import { teamPage } from "./team.ts";

const ASSETS = { "page.js": "text/javascript", "page.css": "text/css", "base.css": "text/css" };

const ownCodeOnly = secureHeaders({
  strictTransportSecurity: false,
  referrerPolicy: "same-origin",
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    styleSrcAttr: ["'unsafe-inline'"],
    imgSrc: ["data:"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
  },
});

export const pages = new Hono<Env>();

// The viewer brings a policy of its own, so these come before the others'.
pages.get("/matches/:id{[0-9]+}/", (c) => {
  const { seats } = visibleMatch(c.var.contest, Number(c.req.param("id")), c.var.caller);
  return c.html(viewerPage({ source: "file", name: seats.map(({ name }) => name).join(" v ") }));
});
pages.get("/matches/:id{[0-9]+}/replay", async (c) =>
  c.text(await replayFor(c, Number(c.req.param("id")))),
);
pages.get(`${SITE_PATH}*`, (c, next) => {
  const rewriteRequestPath = (path: string): string => path.slice(SITE_PATH.length - 1);
  return serveStatic<Env>({ root: c.var.contest.final.publishedSite(), rewriteRequestPath })(
    c,
    next,
  );
});

pages.use(ownCodeOnly);
pages.get("/", (c) => c.html(ladderPage(c.var)));
pages.get("/matches", (c) => c.html(matchesPage(c.var, filterIn(c))));
pages.get("/rules", (c) => c.html(rulesPage(c.var)));
pages.get("/final", (c) => c.html(finalPage(c.var)));
pages.get("/team", only("team"), (c) => c.html(ownTeamPage(c.var, callingTeam(c), teamTokenIn(c))));
pages.get("/admin", only("organiser"), (c) => c.html(organiserPage(c.var)));
pages.get("/teams", (c) => {
  const team = c.var.contest.services.store.teams.named(c.req.query("team") ?? "");
  return team.id === c.var.caller.team?.id ? c.redirect("/team") : c.html(teamPage(c.var, team));
});
pages.on(["GET", "POST"], "/join/:token", (c) => join(c, c.req.param("token")));
for (const [name, type] of Object.entries(ASSETS)) {
  pages.get(`/${name}`, async (c) => {
    const text = await readFile(installedPath("dist", "contest", name), "utf8");
    return c.body(text, 200, { "Content-Type": `${type}; charset=utf-8` });
  });
}

/** A form sends an empty value for "any", and keeps an opponent when its team is taken away. */
function filterIn(c: Context<Env>): MatchFilter {
  const given = Object.entries(c.req.query()).filter(([, value]) => value !== "");
  const { data } = matchQuerySchema.safeParse(Object.fromEntries(given));
  if (!data) throw new Refusal(400, "This address is not that of a list of matches.");
  return data.team === undefined ? { ...data, opponent: undefined, result: undefined } : data;
}

function join(c: Context<Env>, token: string): Response | Promise<Response> {
  const { tokens, teams } = c.var.contest.services.store;
  const grant = tokens.grantOf(token);
  if (!grant)
    throw new Refusal(
      404,
      "This link does not work, or no longer does. Ask the organiser for a new one.",
    );
  if (grant.role === "signup") return c.html(signupPage(c.var, token));
  const [from, to] = [c.var.caller.team, teams.withId(grant.team ?? 0)];
  if (from && to && from.id !== to.id && c.req.method !== "POST")
    return c.html(switchPage(c.var, from, to));
  signIn(c, grant.role, token);
  return c.redirect(to ? "/team" : "/admin", 303);
}
