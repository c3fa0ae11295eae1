import * as z from "zod";
import { TRIPS } from "./components/intelligence.ts";

export const policySchema = z.strictObject({
  lowEnergy: z.number().min(0).optional().describe("Energy below this starts survival mode."),
  safeEnergy: z.number().min(0).optional().describe("Energy above this ends it."),
  trips: z.enum(TRIPS).optional().describe("always walks to food whatever the cost."),
});

const id = z.number().int().describe("One of your living agents.");

const agentOrderSchema = z.discriminatedUnion("do", [
  z.strictObject({ id, do: z.literal("rest") }),
  z.strictObject({
    id,
    do: z.enum(["walk", "run"]),
    x: z.number().describe("Inside the walls."),
    y: z.number().describe("Inside the walls."),
  }),
  z.strictObject({
    id,
    do: z.literal("harvest"),
    target: z.number().int().describe("The id of a resource."),
  }),
]);

export const forageOrdersSchema = z.strictObject({
  policy: policySchema.optional().describe("Your autopilot, until you change it again."),
  agents: z
    .array(agentOrderSchema)
    .optional()
    .describe("At most one order for each agent, which lasts this turn."),
});

export type AgentOrder = z.infer<typeof agentOrderSchema>;
export type ForageOrders = z.infer<typeof forageOrdersSchema>;
