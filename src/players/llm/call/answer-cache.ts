import { accessSync, constants, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";
import { sha256Hex } from "../../../core/determinism/hash.ts";
import { makeFolder, onFile, writeAtomically } from "../../../files/disk.ts";
import { replySchema, type Reply } from "./reply.ts";

export const DEFAULT_CACHE = join(".ergon", "answers");
const CACHE_FORMAT = 1;

const entrySchema = z.object({
  format: z.literal(CACHE_FORMAT),
  reply: z.unknown(),
  /** Of the key and the reply, so that neither a changed byte nor a misplaced file is believed. */
  check: z.string(),
});

/** What makes two questions the same. `player` is the hash of base URL, model and settings. */
export interface Question {
  player: string;
  matchSeed: number;
  seat: number;
  system: string;
  prompt: string;
}

export function keyOf({ player, matchSeed, seat, system, prompt }: Question): string {
  return sha256Hex(JSON.stringify([player, matchSeed, seat, system, prompt]));
}

/** One file for each answer, put in place whole, so that any number of processes may share it. */
export class AnswerCache {
  private readonly folder: string;

  constructor(private readonly written: string) {
    this.folder = resolve(written);
  }

  /** Fails now, before anything is paid for, if answers could not be kept. */
  prepare(): this {
    onFile(this.written, "write", () => {
      makeFolder(this.folder);
      accessSync(this.folder, constants.W_OK);
    });
    return this;
  }

  /** An entry that is damaged, or of another format, is as good as none. */
  get(key: string): Reply | undefined {
    try {
      const { reply, check } = entrySchema.parse(
        JSON.parse(readFileSync(this.fileOf(key), "utf8")),
      );
      return check === checkOf(key, reply) ? replySchema.parse(reply) : undefined;
    } catch {
      return undefined;
    }
  }

  put(key: string, reply: Reply): void {
    const entry = { format: CACHE_FORMAT, reply, check: checkOf(key, reply) };
    writeAtomically(this.fileOf(key), `${JSON.stringify(entry)}\n`);
  }

  private fileOf(key: string): string {
    return join(this.folder, key.slice(0, 2), `${key}.json`);
  }
}

function checkOf(key: string, reply: unknown): string {
  return sha256Hex(key + JSON.stringify(reply));
}
