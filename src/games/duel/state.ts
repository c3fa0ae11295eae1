import * as z from "zod";

export const PHASERS = ["wide", "focused"] as const;

const place = { x: z.number(), y: z.number() };
const owner = z.number().int().min(0).max(1);

const shipSchema = z.object({
  ...place,
  heading: z.number(),
  shields: z.number().min(0),
  energy: z.number().min(0),
  phaser: z.enum(PHASERS),
  phaserCooldown: z.number().min(0),
});

const torpedoSchema = z.object({
  id: z.number().int(),
  owner,
  ...place,
  heading: z.number(),
  energy: z.number().min(0),
});

const blastSchema = z.object({
  owner,
  ...place,
  age: z.number().min(0),
  damage: z.number().min(0),
});

export const duelStateSchema = z.object({
  turn: z.number().int().min(0),
  ships: z.array(shipSchema).length(2),
  torpedoes: z.array(torpedoSchema),
  blasts: z.array(blastSchema),
});

export type Phaser = (typeof PHASERS)[number];
export type DuelShip = z.infer<typeof shipSchema>;
export type DuelTorpedo = z.infer<typeof torpedoSchema>;
export type DuelBlast = z.infer<typeof blastSchema>;
/** Ships by player, torpedoes by id, blasts oldest first. */
export type DuelState = z.infer<typeof duelStateSchema>;
