import { describeProblem, findProblems } from "../core/schema/problems.ts";
import { drawInto, shapeSchema, type Shape } from "../core/shapes.ts";
import { plural, shorten } from "../core/wording.ts";
import type { Report } from "../replay/format.ts";
import { MAX_LOG_CHARACTERS, MAX_NOTE_CHARACTERS, MAX_SHAPES } from "./caps.ts";
import { logLine } from "./log-line.ts";

/** Gathers what a bot logs, notes and draws in one turn, up to a cap. */
export class Journal {
  readonly draw = drawInto((shape) => this.addShape(shape));
  private lines: string[] = [];
  private shapes: Shape[] = [];
  private note: string | undefined;
  private characters = 0;
  private drawings = 0;
  private firstFlaw: string | undefined;

  /** Whatever else is logged in this turn is dropped, so nobody need put it into words. */
  get isFull(): boolean {
    return this.characters > MAX_LOG_CHARACTERS;
  }

  readonly log = (...values: unknown[]): void => {
    if (!this.isFull) this.addLine(logLine(values));
  };

  addLine(line: string): void {
    if (this.isFull) return;
    const room = MAX_LOG_CHARACTERS - this.characters;
    this.characters += line.length + 1;
    // A slice would keep the whole of a huge line alive.
    this.lines.push(line.length > room ? line.slice(0, room).split("").join("") : line);
  }

  setNote(note: string): void {
    this.note = shorten(note, MAX_NOTE_CHARACTERS);
  }

  addShape(shape: unknown): void {
    if (++this.drawings > MAX_SHAPES) return;
    const parsed = shapeSchema.safeParse(shape);
    if (parsed.success) this.shapes.push(parsed.data);
    else this.firstFlaw ??= describeProblem(findProblems(shapeSchema, shape)[0]);
  }

  /** Hands over this turn's entries, and starts the next. */
  take(): Report {
    const { shapes, note } = this;
    if (this.characters === 0 && this.drawings === 0 && note === undefined) return {};
    const log = [...this.lines, ...this.marks()];
    this.lines = [];
    this.shapes = [];
    this.note = this.firstFlaw = undefined;
    this.characters = this.drawings = 0;
    return {
      ...(log.length > 0 && { log }),
      ...(shapes.length > 0 && { draw: shapes }),
      ...(note !== undefined && { note }),
    };
  }

  private marks(): string[] {
    const marks: string[] = [];
    if (this.isFull)
      marks.push(`[the rest of this turn's log was cut at ${MAX_LOG_CHARACTERS} characters]`);
    if (this.firstFlaw !== undefined) {
      const invalid = Math.min(this.drawings, MAX_SHAPES) - this.shapes.length;
      marks.push(`[dropped ${plural(invalid, "invalid drawing")}: ${this.firstFlaw}]`);
    }
    if (this.drawings > MAX_SHAPES)
      marks.push(`[the rest of this turn's drawings were cut at ${MAX_SHAPES}]`);
    return marks;
  }
}
