import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import * as z from "zod";
import { plural } from "../../../core/wording.ts";
import { MEGABYTE } from "../../../players/bots/options.ts";
import { invitation } from "../../invitations.ts";
import { DEFAULT_BURST, DEFAULT_UPLOAD_MB, RATE_WINDOW_SECONDS } from "../../limits.ts";
import type { ContestOptions } from "../../options.ts";
import { Refusal } from "../../refusal.ts";
import type { Version } from "../../store/versions.ts";
import { callingTeam, type Env } from "../auth.ts";
import * as schemas from "../schemas.ts";
import { matchOf, ownTeamOf, versionOf, visibleMatch } from "../views.ts";
import { attachment, file, forRole, json, jsonBody, newApi, REFUSED } from "./describe.ts";

const BYTES = "application/octet-stream";
const ofVersion = { params: z.object({ version: schemas.idSchema }) };

export function teamApi(options: ContestOptions): OpenAPIHono<Env> {
  const api = newApi();
  addUploading(api, options);
  addVersions(api);
  addChallenges(api, options);
  addSignup(api);
  return api;
}

function addUploading(api: OpenAPIHono<Env>, options: ContestOptions): void {
  const { uploadMb = DEFAULT_UPLOAD_MB } = options;
  const sizeLimit = bodyLimit({
    maxSize: uploadMb * MEGABYTE,
    onError() {
      throw new Refusal(413, `An upload may be ${uploadMb} MB at most. Leave out what the bot does not need.`);
    },
  });
  api.openapi(
    {
      ...forRole("team", whileOpen, rateLimit("upload", options), sizeLimit),
      method: "post",
      path: "/team/versions",
      summary: "Uploads a bot, which becomes the active version if it is accepted",
      request: {
        query: z.object({ file: z.string().min(1).describe("Its name, such as bot.py or entry.zip.") }),
        body: file(BYTES, "The file itself."),
      },
      responses: { 202: json(schemas.versionSchema, "It is stored. Ask for this version until it is not pending."), ...REFUSED },
    },
    async (c) => {
      const content = new Uint8Array(await c.req.arrayBuffer());
      const version = c.var.contest.upload(callingTeam(c), c.req.valid("query").file, content);
      return c.json(versionOf(version, callingTeam(c)), 202);
    },
  );
}

function addVersions(api: OpenAPIHono<Env>): void {
  const read = { ...forRole("team"), method: "get" } as const;
  api.openapi(
    {
      ...read,
      path: "/team",
      summary: "The caller's team, with its versions, newest first",
      responses: { 200: json(schemas.ownTeamSchema), ...REFUSED },
    },
    (c) => c.json(ownTeamOf(c.var.contest, callingTeam(c)), 200),
  );
  api.openapi(
    {
      ...read,
      path: "/team/versions/{version}",
      summary: "One version, with its verdict",
      request: ofVersion,
      responses: { 200: json(schemas.versionSchema), ...REFUSED },
    },
    (c) => c.json(versionOf(ownVersion(c, c.req.valid("param").version), callingTeam(c)), 200),
  );
  api.openapi(
    {
      ...read,
      path: "/team/versions/{version}/file",
      summary: "The file of an accepted version",
      request: ofVersion,
      responses: { 200: file(BYTES, "As it was uploaded."), ...REFUSED },
    },
    (c) => {
      const { id, number, file: name } = ownVersion(c, c.req.valid("param").version);
      const content = c.var.contest.services.store.versions.contentOf(id);
      if (!content) throw new Refusal(410, `Version ${number} was refused, so its file is not kept.`);
      return c.body(content, 200, attachment(name, BYTES));
    },
  );
  api.openapi(
    {
      ...forRole("team"),
      method: "put",
      path: "/team/active",
      summary: "Chooses the version that plays",
      request: { body: jsonBody(ofVersion.params) },
      responses: { 200: json(schemas.versionSchema), ...REFUSED },
    },
    (c) => {
      const version = ownVersion(c, c.req.valid("json").version);
      c.var.contest.activate(version);
      return c.json(versionOf(version, { ...callingTeam(c), active: version.id }), 200);
    },
  );
}

function addChallenges(api: OpenAPIHono<Env>, options: ContestOptions): void {
  const challengeSchema = z.object({
    opponent: z.string(),
    version: schemas.idSchema.optional().describe("The caller's; the active one if left out."),
  });
  api.openapi(
    {
      ...forRole("team", whileOpen, rateLimit("challenge", options)),
      method: "post",
      path: "/team/challenges",
      summary: "Plays an unrated pair against another's active version, and waits for it",
      request: { body: jsonBody(challengeSchema) },
      responses: { 201: json(schemas.matchesSchema), ...REFUSED },
    },
    async (c) => {
      const { contest, caller } = c.var;
      const { opponent, version } = c.req.valid("json");
      const own = version === undefined ? undefined : ownVersion(c, version);
      const rival = contest.services.store.teams.named(opponent);
      const ids = await contest.challenge(callingTeam(c), rival, own);
      return c.json({ matches: ids.map((id) => matchOf(visibleMatch(contest, id, caller))) }, 201);
    },
  );
}

function addSignup(api: OpenAPIHono<Env>): void {
  api.openapi(
    {
      ...forRole("signup", whileOpen),
      method: "post",
      path: "/signup",
      summary: "Makes a team. The token is the last part of the sign-up link",
      request: { body: jsonBody(z.object({ name: z.string() })) },
      responses: { 201: json(schemas.invitationSchema), ...REFUSED },
    },
    (c) => {
      const { url, services } = c.var.contest;
      const [team] = services.store.teams.invite([c.req.valid("json").name]);
      return c.json(invitation(url, team), 201);
    },
  );
}

function ownVersion(c: Context<Env>, number: number): Version {
  const version = c.var.contest.services.store.versions.numbered(callingTeam(c).id, number);
  if (version) return version;
  throw new Refusal(404, `Your team has no version ${number}.`);
}

const whileOpen: MiddlewareHandler<Env> = (c, next) => {
  c.var.contest.requireOpen();
  return next();
};

function rateLimit(what: string, { burst = DEFAULT_BURST }: ContestOptions): MiddlewareHandler<Env> {
  const limiter = new RateLimiterMemory({ points: burst, duration: RATE_WINDOW_SECONDS });
  return async (c, next) => {
    await limiter.consume(callingTeam(c).id).catch((refusal: unknown) => {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const seconds = Math.ceil(refusal.msBeforeNext / 1000);
      c.header("Retry-After", String(seconds));
      throw new Refusal(
        429,
        `A team may make ${plural(burst, what)} in ${RATE_WINDOW_SECONDS / 60} minutes. ` +
          `Try again in ${plural(Math.ceil(seconds / 60), "minute")}.`,
      );
    });
    await next();
  };
}
