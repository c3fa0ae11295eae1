import { once } from "node:events";
import { openSync, writeFileSync } from "node:fs";
import { constants, createGzip, type Gzip } from "node:zlib";
import { InputError } from "../core/errors.ts";
import { MAX_REPLAY_BYTES } from "../replay/format.ts";
import type { ReplaySink } from "../replay/recorder.ts";
import { errorCode, makeFolderFor, onFile } from "./disk.ts";
import { REPLAY, requireHarmless } from "./outputs.ts";
import { closeOutput, openOutput } from "./streams.ts";

const MEGABYTE = 1024 * 1024;

/**
 * Writes a replay as the match goes, gzipped if its name ends in `.gz`. Each line is on disk
 * before the next turn, so a kill loses none. The file is not touched until the first line.
 */
export class ReplayFile {
  private file: number | undefined;
  private readonly gzip: Gzip | undefined;
  private readonly packed: Buffer[] = [];
  private bytes = 0;

  /**
   * With `overwrite: false` a taken name gets a number, and `path` changes to match. Given the
   * `turns` to come, it refuses at once a large world that would pass the limit.
   */
  constructor(
    public path: string,
    private readonly options: { overwrite?: boolean; turns?: number } = {},
  ) {
    if (/\.gz$/i.test(path))
      this.gzip = createGzip().on("data", (piece: Buffer) => this.packed.push(piece));
  }

  readonly record: ReplaySink = async (line, text) => {
    const isLast = "result" in line;
    try {
      this.count(text);
      const content = this.gzip ? await this.pack(this.gzip, `${text}\n`, isLast) : `${text}\n`;
      onFile(this.path, "write", () => writeFileSync((this.file ??= this.open()), content));
    } catch (error) {
      this.close();
      throw error;
    }
    if (isLast) this.close();
  };

  /** Needed only when a match ends by an error; the result closes the file otherwise. */
  close(): void {
    if (this.file !== undefined) closeOutput(this.file);
    this.file = undefined;
    this.gzip?.destroy();
  }

  private count(text: string): void {
    const bytes = Buffer.byteLength(text) + 1;
    // A small world may be left to run until Ctrl-C, long before it gets there.
    const toCome = this.bytes === 0 && bytes > MEGABYTE ? bytes * (this.options.turns ?? 0) : 0;
    this.bytes += bytes;
    if (this.bytes + toCome <= MAX_REPLAY_BYTES) return;
    throw new InputError(
      `${this.path}: the replay would pass the limit of ${MAX_REPLAY_BYTES / MEGABYTE} MB unpacked. ` +
        "Record a shorter or smaller run, or none.",
    );
  }

  private async pack(gzip: Gzip, text: string, isLast: boolean): Promise<Buffer> {
    gzip.write(text);
    if (isLast) await once(gzip.end(), "end");
    else await new Promise<void>((flushed) => gzip.flush(constants.Z_SYNC_FLUSH, flushed));
    return Buffer.concat(this.packed.splice(0));
  }

  private open(): number {
    const wanted = this.path;
    makeFolderFor(wanted);
    if (this.options.overwrite ?? true) {
      requireHarmless([[wanted, REPLAY]]);
      return openOutput(wanted);
    }
    for (let copy = 2; ; copy++) {
      try {
        return openSync(this.path, "wx");
      } catch (error) {
        if (errorCode(error) !== "EEXIST") throw error;
        this.path = wanted.replace(/(\.jsonl)?(\.gz)?$/, `-${copy}$&`);
      }
    }
  }
}
