import * as z from "zod";

export const MOVES = [
  "stop",
  "forward",
  "forward_left",
  "left",
  "backward_left",
  "backward",
  "backward_right",
  "right",
  "forward_right",
] as const;
export const ROTATIONS = ["none", "soft_left", "soft_right", "hard_left", "hard_right"] as const;
export const WEAPONS = ["hold", "torpedo", "wide", "focused"] as const;

const torpedoOrderSchema = z
  .strictObject({
    id: z.number().int().describe("One of your torpedoes, in flight when the turn begins."),
    steer: z.enum(ROTATIONS).optional(),
    detonateAfter: z
      .number()
      .min(0)
      .optional()
      .describe("Seconds into this turn, at most its length. Not together with steer."),
  })
  .refine(
    (order) => order.steer === undefined || order.detonateAfter === undefined,
    "has both steer and detonateAfter. Give one of them.",
  );

export const duelOrdersSchema = z.strictObject({
  move: z.enum(MOVES).optional().describe("Relative to your heading; stop by default."),
  rotate: z.enum(ROTATIONS).optional().describe("Turns your heading; none by default."),
  weapon: z
    .enum(WEAPONS)
    .optional()
    .describe("torpedo launches one; wide and focused switch the phaser; hold by default."),
  torpedoes: z.array(torpedoOrderSchema).optional(),
});

export type Move = (typeof MOVES)[number];
export type Rotation = (typeof ROTATIONS)[number];
export type TorpedoOrder = z.infer<typeof torpedoOrderSchema>;
export type DuelOrders = z.infer<typeof duelOrdersSchema>;
