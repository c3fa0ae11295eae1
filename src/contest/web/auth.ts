// Who is calling. A program sends a bearer token; a browser has the same token in a cookie.
import type { Context, MiddlewareHandler } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { csrf } from "hono/csrf";
import type { Contest } from "../contest.ts";
import { Refusal } from "../refusal.ts";
import type { Team } from "../store/teams.ts";
import type { Grant } from "../store/tokens.ts";

export type Role = Grant["role"];

/** A browser can hold a team's cookie and the organiser's at once. */
export interface Caller {
  team?: Team;
  isOrganiser: boolean;
  maySignUp: boolean;
}

export interface Env {
  Variables: { contest: Contest; caller: Caller };
}

const COOKIES = { team: "ergon_team", organiser: "ergon_organiser" };
const COOKIE_SECONDS = 365 * 24 * 3600;

const REFUSALS: Record<Role, string> = {
  team: "This is for a team. Open your team's invitation link, or send its token.",
  organiser: "This is for the organiser. Open the link that ergon serve printed.",
  signup: "This takes the sign-up link, which the organiser has.",
};

export const identify: MiddlewareHandler<Env> = async (c, next) => {
  const { tokens, teams } = c.var.contest.services.store;
  const header = c.req.header("Authorization");
  const presented =
    header === undefined
      ? Object.values(COOKIES).flatMap((name) => getCookie(c, name) ?? [])
      : [header.replace(/^Bearer\s+/i, "").trim()];
  const grants = presented.flatMap((token) => tokens.grantOf(token) ?? []);
  if (header !== undefined && grants.length === 0)
    throw new Refusal(401, "This token is not known. It may have been reset: ask the organiser.");
  const has = (wanted: Role): Grant | undefined => grants.find(({ role }) => role === wanted);
  const team = has("team")?.team;
  c.set("caller", {
    team: team ? teams.withId(team) : undefined,
    isOrganiser: has("organiser") !== undefined,
    maySignUp: has("signup") !== undefined,
  });
  await next();
};

/** Another site can make a browser send its cookies, but never an Authorization header. */
export const refuseOtherSites: MiddlewareHandler<Env> = (c, next) => {
  if (c.req.header("Authorization") !== undefined || !c.req.header("Cookie")) return next();
  const origin = [c.req.url, c.var.contest.url].map((url) => new URL(url).origin);
  return csrf({ origin })(c, next);
};

export function only(role: Role): MiddlewareHandler<Env> {
  return (c, next) => {
    const { team, isOrganiser, maySignUp } = c.var.caller;
    const holds = { team: team !== undefined, organiser: isOrganiser, signup: maySignUp };
    if (holds[role]) return next();
    throw new Refusal(Object.values(holds).includes(true) ? 403 : 401, REFUSALS[role]);
  };
}

/** For a route behind `only("team")`. */
export function callingTeam(c: Context<Env>): Team {
  const { team } = c.var.caller;
  if (!team) throw new Refusal(401, REFUSALS.team);
  return team;
}

export function signIn(c: Context<Env>, role: keyof typeof COOKIES, token: string): void {
  const secure = c.var.contest.url.startsWith("https:");
  setCookie(c, COOKIES[role], token, {
    httpOnly: true,
    sameSite: "Lax",
    secure,
    maxAge: COOKIE_SECONDS,
  });
}

export function signOut(c: Context<Env>): void {
  for (const name of Object.values(COOKIES)) deleteCookie(c, name);
}

export function teamTokenIn(c: Context<Env>): string | undefined {
  return getCookie(c, COOKIES.team);
}
