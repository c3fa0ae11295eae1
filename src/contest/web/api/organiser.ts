import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import * as z from "zod";
import { quote } from "../../../core/wording.ts";
import { MAX_ENTRANTS } from "../../../league/limits.ts";
import { deadlineSchema, isoOf } from "../../deadline.ts";
import { invitation, linkFor } from "../../invitations.ts";
import { Refusal } from "../../refusal.ts";
import { resultsCsv } from "../../results-csv.ts";
import type { Team } from "../../store/teams.ts";
import { ORGANISER, SIGNUP } from "../../store/tokens.ts";
import { signIn, type Env } from "../auth.ts";
import * as schemas from "../schemas.ts";
import { overviewOf, rosterOf } from "../views.ts";
import { attachment, file, forRole, json, jsonBody, newApi, REFUSED } from "./describe.ts";

const organiser = forRole("organiser");
// A name such as ".." could not be a part of a path.
const ofTeam = { query: z.object({ team: z.string() }) };
const done = { 200: json(z.object({})), ...REFUSED };

export const organiserApi: OpenAPIHono<Env> = newApi();

organiserApi.openapi(
  {
    ...organiser,
    method: "get",
    path: "/teams",
    summary: "Who has a working bot, and each team's latest verdict",
    responses: { 200: json(schemas.rosterSchema), ...REFUSED },
  },
  (c) => c.json(rosterOf(c.var.contest), 200),
);

organiserApi.openapi(
  {
    ...organiser,
    method: "post",
    path: "/teams",
    summary: "Invites all of these teams, or none",
    request: { body: jsonBody(z.object({ names: z.array(z.string()).min(1).max(MAX_ENTRANTS) })) },
    responses: { 201: json(z.object({ teams: z.array(schemas.invitationSchema) })), ...REFUSED },
  },
  (c) => {
    const { url, services } = c.var.contest;
    const teams = services.store.teams.invite(c.req.valid("json").names);
    return c.json({ teams: teams.map((team) => invitation(url, team)) }, 201);
  },
);

organiserApi.openapi(
  {
    ...organiser,
    method: "delete",
    path: "/teams",
    summary: "Removes a team, with its matches",
    request: ofTeam,
    responses: done,
  },
  (c) => {
    c.var.contest.remove(realTeam(c, c.req.valid("query").team));
    return c.json({}, 200);
  },
);

organiserApi.openapi(
  {
    ...organiser,
    method: "post",
    path: "/teams/token",
    summary: "Gives a team a new token and link. The old ones stop working",
    request: ofTeam,
    responses: { 200: json(schemas.invitationSchema), ...REFUSED },
  },
  (c) => {
    const { url, services } = c.var.contest;
    const { id, name } = realTeam(c, c.req.valid("query").team);
    const token = services.store.tokens.reset({ role: "team", team: id });
    return c.json(invitation(url, { name, token }), 200);
  },
);

organiserApi.openapi(
  {
    ...organiser,
    method: "post",
    path: "/signup",
    summary: "Makes a link with which anyone can make a team. An earlier one stops working",
    responses: { 200: json(z.object({ signupUrl: z.string() })), ...REFUSED },
  },
  (c) => {
    const { url, services } = c.var.contest;
    return c.json({ signupUrl: linkFor(url, services.store.tokens.reset(SIGNUP)) }, 200);
  },
);

organiserApi.openapi(
  { ...organiser, method: "delete", path: "/signup", summary: "Closes sign-up", responses: done },
  (c) => {
    c.var.contest.services.store.tokens.revoke(SIGNUP);
    return c.json({}, 200);
  },
);

organiserApi.openapi(
  {
    ...organiser,
    method: "post",
    path: "/token",
    summary: "Gives the organiser a new link. All earlier ones stop working",
    responses: { 200: json(z.object({ adminUrl: z.string() })), ...REFUSED },
  },
  (c) => {
    const { url, services } = c.var.contest;
    const token = services.store.tokens.reset(ORGANISER);
    signIn(c, "organiser", token);
    return c.json({ adminUrl: linkFor(url, token) }, 200);
  },
);

organiserApi.openapi(
  {
    ...organiser,
    method: "put",
    path: "/deadline",
    summary: "Moves the deadline. A past time starts the final, and a later one opens the contest again",
    request: { body: jsonBody(z.object({ deadline: deadlineSchema.or(z.literal("now")).nullable() })) },
    responses: { 200: json(schemas.overviewSchema), ...REFUSED },
  },
  (c) => {
    const { deadline } = c.req.valid("json");
    c.var.contest.moveDeadline(deadline === "now" ? isoOf(Date.now()) : deadline);
    return c.json(overviewOf(c.var.contest), 200);
  },
);

organiserApi.openapi(
  {
    ...organiser,
    method: "get",
    path: "/results.csv",
    summary: "One row for each team, with its places on the ladder and in the final",
    responses: { 200: file("text/csv", "For a spreadsheet."), ...REFUSED },
  },
  (c) => c.body(resultsCsv(c.var.contest), 200, attachment("results.csv", "text/csv; charset=utf-8")),
);

function realTeam(c: Context<Env>, name: string): Team {
  const team = c.var.contest.services.store.teams.named(name);
  if (!team.baseline) return team;
  throw new Refusal(409, `${quote(team.name)} is a baseline. Change those in the contest file.`);
}
