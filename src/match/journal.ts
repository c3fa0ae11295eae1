import { drawInto, shapeSchema, type Shape } from "../core/shapes.ts";
import type { Report } from "../replay/format.ts";

const MAX_LOG_CHARACTERS = 8000;
const MAX_SHAPES = 500;

/** Gathers what a bot logs and draws in one turn, up to a cap. */
export class Journal {
  readonly draw = drawInto((shape) => this.addShape(shape));
  private lines: string[] = [];
  private shapes: Shape[] = [];
  private characters = 0;
  private shapesDropped = 0;

  readonly log = (...values: unknown[]): void => {
    const room = MAX_LOG_CHARACTERS - this.characters;
    if (room < 0) return;
    const line = values
      .map((value) => (typeof value === "string" ? value : JSON.stringify(value)))
      .join(" ");
    this.characters += line.length + 1;
    this.lines.push(line.slice(0, room));
    if (this.characters > MAX_LOG_CHARACTERS)
      this.lines.push("[the rest of this turn's log was cut]");
  };

  addShape(shape: unknown): void {
    const parsed = this.shapes.length < MAX_SHAPES ? shapeSchema.safeParse(shape).data : undefined;
    if (parsed) this.shapes.push(parsed);
    else this.shapesDropped += 1;
  }

  /** Hands over this turn's entries, and starts the next. */
  take(): Report {
    const { lines, shapes, shapesDropped } = this;
    if (shapesDropped > 0) lines.push(`[${shapesDropped} drawings were invalid or over the limit]`);
    this.lines = [];
    this.shapes = [];
    this.characters = this.shapesDropped = 0;
    return { ...(lines.length > 0 && { log: lines }), ...(shapes.length > 0 && { draw: shapes }) };
  }
}
