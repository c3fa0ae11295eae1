// The parts that every route's description is made of.
import { OpenAPIHono } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import type * as z from "zod";
import { Refusal } from "../../refusal.ts";
import { only, type Env, type Role } from "../auth.ts";
import { problemsSchema } from "../schemas.ts";

interface Json<Schema> {
  description: string;
  content: { "application/json": { schema: Schema } };
}

export function newApi(): OpenAPIHono<Env> {
  return new OpenAPIHono<Env>({
    defaultHook(result) {
      if (result.success) return;
      const problems = result.error.issues.map(({ path, message }) =>
        [path.join("."), message].filter(Boolean).join(": "),
      );
      throw new Refusal(400, problems);
    },
  });
}

/** Both guards a route and says so in its description, so that the two cannot part. */
export function forRole(
  role: Role,
  ...guards: MiddlewareHandler<Env>[]
): { tags: string[]; security: Record<string, string[]>[]; middleware: MiddlewareHandler<Env>[] } {
  return { tags: [role], security: [{ token: [] }], middleware: [only(role), ...guards] };
}

export const FOR_ANYONE = { tags: ["public"] };

export function json<Schema extends z.ZodType>(schema: Schema, description = "Done."): Json<Schema> {
  return { description, content: { "application/json": { schema } } };
}

export function jsonBody<Schema extends z.ZodType>(schema: Schema): Json<Schema> & { required: true } {
  return { ...json(schema, ""), required: true };
}

export function file(type: string, description: string): { description: string; content: Record<string, { schema: { type: "string" } }> } {
  return { description, content: { [type]: { schema: { type: "string" } } } };
}

export const REFUSED = { "4XX": json(problemsSchema, "Refused, with the reasons.") };

/** The headers that make a browser save an answer. */
export function attachment(name: string, type: string): Record<string, string> {
  const encoded = encodeURIComponent(name);
  return { "Content-Type": type, "Content-Disposition": `attachment; filename*=UTF-8''${encoded}` };
}
