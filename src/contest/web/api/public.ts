import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, TypedResponse } from "hono";
import * as z from "zod";
import { oncePer } from "../../../core/data.ts";
import type { KitLanguage } from "../../../players/bots/kit.ts";
import { redactReplay } from "../../../replay/redact.ts";
import { KIT_NAMES, zippedKit } from "../../kits.ts";
import type { LadderStanding } from "../../ladder/standings.ts";
import { Refusal } from "../../refusal.ts";
import { zippedSite } from "../../site-zip.ts";
import { signOut, type Env } from "../auth.ts";
import * as schemas from "../schemas.ts";
import { finalOf, matchesOf, matchOf, overviewOf, rulesOf, teamOf, visibleMatch } from "../views.ts";
import { attachment, file, FOR_ANYONE, json, newApi, REFUSED } from "./describe.ts";

const read = { ...FOR_ANYONE, method: "get" } as const;
const ofMatch = { params: z.object({ id: schemas.idSchema }) };
const languages = Object.keys(KIT_NAMES) as KitLanguage[];

/** The table is asked for far more often than it changes. */
const standingsJson = oncePer((standings: LadderStanding[]) => JSON.stringify({ standings }));
type StandingsAnswer = Response & TypedResponse<{ standings: LadderStanding[] }, 200, "json">;

export const publicApi: OpenAPIHono<Env> = newApi();

publicApi.openapi(
  {
    ...read,
    path: "/contest",
    summary: "The contest's title, deadline and phase",
    responses: { 200: json(schemas.overviewSchema) },
  },
  (c) => c.json(overviewOf(c.var.contest)),
);

publicApi.openapi(
  {
    ...read,
    path: "/rules",
    summary: "The game's rules, its config and the bots' limits",
    responses: { 200: json(schemas.rulesSchema) },
  },
  (c) => c.json(rulesOf(c.var.contest)),
);

publicApi.openapi(
  {
    ...read,
    path: "/kits/{language}",
    summary: "A starter bot",
    request: { params: z.object({ language: z.enum(languages) }) },
    responses: { 200: file("application/zip", "It can be uploaded as it is."), ...REFUSED },
  },
  async (c) => {
    const { language } = c.req.valid("param");
    const kit = await zippedKit(c.var.contest.services.terms.game, language);
    return c.body(kit, 200, attachment(`my-bot-${language}.zip`, "application/zip"));
  },
);

publicApi.openapi(
  {
    ...read,
    path: "/standings",
    summary: "The ladder, best first",
    responses: { 200: json(z.object({ standings: z.array(schemas.standingSchema) })) },
  },
  (c) =>
    c.newResponse(standingsJson(c.var.contest.standings.rows), 200, {
      "Content-Type": "application/json",
    }) as StandingsAnswer,
);

publicApi.openapi(
  {
    ...read,
    path: "/history",
    summary: "One team's standing, and its rating over time",
    request: { query: z.object({ team: z.string() }) },
    responses: { 200: json(schemas.teamSchema), ...REFUSED },
  },
  (c) => {
    const { contest } = c.var;
    return c.json(teamOf(contest, contest.services.store.teams.named(c.req.valid("query").team)), 200);
  },
);

publicApi.openapi(
  {
    ...read,
    path: "/matches",
    summary: "Matches, newest first. A team also sees its own challenges",
    request: { query: schemas.matchQuerySchema },
    responses: { 200: json(schemas.matchesSchema), ...REFUSED },
  },
  (c) => c.json({ matches: matchesOf(c.var.contest, c.req.valid("query"), c.var.caller) }, 200),
);

publicApi.openapi(
  {
    ...read,
    path: "/matches/{id}",
    summary: "One match",
    request: ofMatch,
    responses: { 200: json(schemas.matchSchema), ...REFUSED },
  },
  (c) => c.json(matchOf(visibleMatch(c.var.contest, c.req.valid("param").id, c.var.caller)), 200),
);

publicApi.openapi(
  {
    ...read,
    path: "/matches/{id}/replay",
    summary: "A match's replay, with the caller's own logs and nobody else's",
    request: ofMatch,
    responses: { 200: file("text/plain", "JSON Lines, which ergon verify accepts."), ...REFUSED },
  },
  async (c) => c.text(await replayFor(c, c.req.valid("param").id)),
);

publicApi.openapi(
  {
    ...read,
    path: "/final",
    summary: "The final's commitment and progress, and at last its seed and results",
    responses: { 200: json(schemas.finalSchema) },
  },
  (c) => c.json(finalOf(c.var.contest)),
);

publicApi.openapi(
  {
    ...read,
    path: "/final/site.zip",
    summary: "The published final, for ergon verify",
    responses: { 200: file("application/zip", "One folder, called results."), ...REFUSED },
  },
  async (c) => {
    const zip = ReadableStream.from(await zippedSite(c.var.contest.final.publishedSite()));
    return c.body(zip, 200, attachment("results.zip", "application/zip"));
  },
);

publicApi.openapi(
  {
    ...FOR_ANYONE, method: "delete",
    path: "/session",
    summary: "Signs a browser out",
    responses: { 200: json(z.object({})) },
  },
  (c) => {
    signOut(c);
    return c.json({});
  },
);

export async function replayFor(c: Context<Env>, id: number): Promise<string> {
  const { contest, caller } = c.var;
  const { seats } = visibleMatch(contest, id, caller);
  const text = await contest.services.store.replays.read(id);
  if (text === undefined) throw new Refusal(410, `The replay of match ${id} is no longer kept.`);
  const keep = [...seats.keys()].filter(
    (seat) => caller.isOrganiser || seats[seat].team === caller.team?.id,
  );
  return redactReplay(text, { keep });
}
