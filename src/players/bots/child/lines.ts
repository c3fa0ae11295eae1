const NEWLINE = 0x0a;
const KEPT_OF_A_LONG_LINE = 200;

/** Splits a stream of bytes into lines, and holds no more than one line's limit at a time. */
export class LineReader {
  private pieces: Buffer[] = [];
  private bytes = 0;

  /** A line over the limit is reported once, by its first bytes, and its rest is skipped. */
  constructor(
    private readonly maxBytes: number,
    private readonly onLine: (line: string) => void,
    private readonly onLongLine: (start: string) => void,
  ) {}

  /** How much has come since the last end of a line. */
  get unfinishedBytes(): number {
    return this.bytes;
  }

  push(chunk: Buffer): void {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      if (this.bytes === 0 && end - start <= this.maxBytes) {
        this.deliver(chunk.toString("utf8", start, end));
      } else {
        this.hold(chunk.subarray(start, end));
        this.flush();
      }
    }
    if (start < chunk.length) this.hold(chunk.subarray(start));
  }

  /** Ends the unfinished line, if there is one. */
  flush(): void {
    const { pieces } = this;
    this.pieces = [];
    this.bytes = 0;
    if (pieces.length > 0) this.deliver(Buffer.concat(pieces).toString());
  }

  private hold(piece: Buffer): void {
    if (this.bytes <= this.maxBytes) this.pieces.push(piece);
    this.bytes += piece.length;
    if (this.bytes <= this.maxBytes || this.pieces.length === 0) return;
    const start = Buffer.concat(this.pieces, Math.min(KEPT_OF_A_LONG_LINE, this.maxBytes));
    this.pieces = [];
    this.onLongLine(start.toString());
  }

  private deliver(line: string): void {
    this.onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
  }
}
