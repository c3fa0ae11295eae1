import { writeFileSync } from "node:fs";
import { InputError } from "../core/errors.ts";
import { figure, quote } from "../core/wording.ts";
import { byteOrderMarkFor, csvLines, type CsvCell } from "./csv.ts";
import { makeFolderFor, onFile } from "./disk.ts";
import { closeOutput, openOutput } from "./streams.ts";

export type CsvRow = Record<string, CsvCell>;

const LONGEST_WAIT_MS = 100;
const MOST_ROWS_WAITING = 1000;

/** Writes rows as they come. Only whole rows reach the disk, and none waits long. */
export class CsvFile {
  private readonly file: number;
  private columns = new Set<string>();
  private waiting: CsvCell[][] = [];
  private flushedAt = -Infinity;

  constructor(private readonly path: string) {
    makeFolderFor(path);
    this.file = onFile(path, "write", () => openOutput(path));
  }

  get hasHeader(): boolean {
    return this.columns.size > 0;
  }

  /** Gives a column to each key that any of these rows has. They are not written themselves. */
  addHeaderFor(samples: Iterable<CsvRow>): void {
    const texts = new Set<string>();
    for (const row of samples) {
      for (const [key, cell] of Object.entries(row)) {
        this.columns.add(key);
        if (typeof cell === "string" && byteOrderMarkFor(cell)) texts.add(cell);
      }
    }
    if (!this.hasHeader) return;
    const header = csvLines([[...this.columns]]);
    this.write(byteOrderMarkFor(header + [...texts].join()) + header);
  }

  add(rows: Iterable<CsvRow>): void {
    const columns = [...this.columns];
    for (const row of rows) {
      for (const key in row) if (!this.columns.has(key)) throw this.lateColumn(key);
      this.waiting.push(columns.map((key) => tidy(row[key])));
      if (this.waiting.length >= MOST_ROWS_WAITING) this.flush();
    }
    if (performance.now() - this.flushedAt > LONGEST_WAIT_MS) this.flush();
  }

  close(): void {
    try {
      this.flush();
    } finally {
      closeOutput(this.file);
    }
  }

  private flush(): void {
    this.flushedAt = performance.now();
    if (this.waiting.length > 0) this.write(csvLines(this.waiting.splice(0)));
  }

  private write(text: string): void {
    onFile(this.path, "write", () => writeFileSync(this.file, text));
  }

  private lateColumn(key: string): InputError {
    return new InputError(
      `${this.path}: the game reports ${quote(key)} now and did not at first, so it has no column. ` +
        "A game must report each of its figures from the start.",
    );
  }
}

function tidy(cell: CsvCell): CsvCell {
  if (typeof cell !== "number" || Number.isInteger(cell)) return cell;
  return Number.isFinite(cell) ? Number(figure(cell)) : null;
}
