import * as z from "zod";
import { MATERIALS } from "./state.ts";

const quantity = (meaning: string): z.ZodOptional<z.ZodNumber> =>
  z.number().optional().describe(meaning);

// No number has a range here, because the rules clamp them all.
const shipOrderSchema = z.strictObject({
  id: z.number().int().describe("One of your surviving ships."),
  thrust: quantity("A manoeuvre: change of velocity along the heading; negative is backwards."),
  turn: quantity("A manoeuvre: radians to rotate; positive is anticlockwise."),
  jettison: z
    .strictObject({ material: z.enum(MATERIALS), mass: z.number() })
    .optional()
    .describe("A manoeuvre: tons of cargo (vinyl) or fuel (uranium) to throw out ahead."),
  shield: quantity("Tons of fuel to turn into shields."),
  laser: quantity("Length of the beam to fire at the end of the turn."),
  fuelCapacity: quantity("In turn 0 only: the size of the tank. The rest is cargo hold."),
});

export const salvageOrdersSchema = z.strictObject({
  ships: z
    .array(shipOrderSchema)
    .optional()
    .describe("At most one item for each ship, with at most one manoeuvre."),
});

export type ShipOrder = z.infer<typeof shipOrderSchema>;
/** A ship's order, where it is already clear which ship is meant. */
export type Command = Omit<ShipOrder, "id">;
export type SalvageOrders = z.infer<typeof salvageOrdersSchema>;
