import * as z from "zod";

const coordinate = z.number().min(-1e12).max(1e12);
const color = z.string().max(32).optional();
const at = { x: coordinate, y: coordinate, color };

/** Something drawn in world coordinates, by a bot or by a game that has no scene of its own. */
export const shapeSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("line"), ...at, x2: coordinate, y2: coordinate }),
  z.strictObject({
    type: z.literal("circle"),
    ...at,
    radius: coordinate.min(0),
    fill: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal("text"), ...at, text: z.string().max(200) }),
]);

export type Shape = z.infer<typeof shapeSchema>;

export interface Point {
  x: number;
  y: number;
}

/** Draws on this turn of the replay. Colours are CSS colours. */
export interface Draw {
  line(from: Point, to: Point, color?: string): void;
  circle(centre: Point, radius: number, color?: string): void;
  text(at: Point, text: string, color?: string): void;
}

export function drawInto(add: (shape: Shape) => void): Draw {
  return {
    line: ({ x, y }, to, color) => add({ type: "line", x, y, x2: to.x, y2: to.y, color }),
    circle: ({ x, y }, radius, color) => add({ type: "circle", x, y, radius, color }),
    text: ({ x, y }, text, color) => add({ type: "text", x, y, text, color }),
  };
}
