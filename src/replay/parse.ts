import type * as z from "zod";
import { isRecord } from "../core/data.ts";
import { InputError } from "../core/errors.ts";
import { check } from "../core/schema/check.ts";
import { describeProblem, findProblems } from "../core/schema/problems.ts";
import { LineDigest } from "./digest.ts";
import {
  footerSchema,
  headerSchema,
  interruptionSchema,
  REPLAY_FORMAT,
  turnSchema,
  type Header,
  type Replay,
} from "./format.ts";

/** The file is a replay, but one of its lines is not as Ergon writes them. */
export class DamagedReplayError extends InputError {}
export class NewerReplayError extends InputError {}

const NOT_JSON = Symbol("not JSON");

/** Reads a replay line by line, so that a match can be followed while it is written. */
export class ReplayParser {
  private read: Omit<Replay, "digest"> | undefined;
  private readonly digest = new LineDigest();
  private lineNumber = 0;
  private tornLine = 0;

  /** `source` names the replay in errors. */
  constructor(private readonly source: string) {}

  add(rawLine: string): void {
    this.lineNumber += 1;
    const text = rawLine.trim();
    if (text === "") return;
    // Only the last line may be torn, as a kill leaves it.
    if (this.tornLine > 0) throw this.damaged("this line is not valid JSON.", this.tornLine);
    const line = parseJson(text);
    if (this.read?.footer) throw this.damaged("there is more after the result.");
    if (!this.read) this.read = { header: this.readHeader(line), turns: [] };
    else if (line === NOT_JSON) this.tornLine = this.lineNumber;
    else this.readBody(this.read, line);
    if (!this.read.footer && this.tornLine === 0) this.digest.add(text);
  }

  /** Everything up to the last whole line so far. */
  replay(): Replay {
    if (!this.read) throw new InputError(`${this.source}:1: this is empty, not an Ergon replay.`);
    return { ...this.read, digest: this.digest.hex() };
  }

  private readHeader(line: unknown): Header {
    const where = `${this.source}:${this.lineNumber}`;
    if (!isRecord(line) || typeof line.format !== "number") {
      throw new InputError(
        `${where}: this is not an Ergon replay, whose first line is a whole JSON object with a "format".`,
      );
    }
    if (line.format > REPLAY_FORMAT) {
      throw new NewerReplayError(
        `${where}: this replay has format ${line.format}, and this Ergon reads formats up to ` +
          `${REPLAY_FORMAT}. Please upgrade Ergon to open it.`,
      );
    }
    return this.checked(headerSchema, line);
  }

  private readBody(read: Omit<Replay, "digest">, line: unknown): void {
    if (isRecord(line) && "result" in line) read.footer = this.checked(footerSchema, line);
    else if (read.interruption) throw this.damaged("only the result may follow an interruption.");
    else if (isRecord(line) && "interruption" in line) {
      read.interruption = this.checked(interruptionSchema, line).interruption;
    } else read.turns.push(this.checked(turnSchema, line));
  }

  /** Keeps the line itself and not zod's copy, which would hide keys that someone has added. */
  private checked<Line>(schema: z.ZodType<Line>, line: unknown): Line {
    if (check(schema, line).success) return line as Line;
    throw this.damaged(describeProblem(findProblems(schema, line)[0]));
  }

  private damaged(cause: string, line = this.lineNumber): DamagedReplayError {
    return new DamagedReplayError(`${this.source}:${line}: the replay is damaged: ${cause}`);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return NOT_JSON;
  }
}

export function parseReplay(text: string, source = "replay"): Replay {
  const parser = new ReplayParser(source);
  for (let start = 0; start < text.length;) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    parser.add(text.slice(start, end));
    start = end + 1;
  }
  return parser.replay();
}
