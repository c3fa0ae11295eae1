import { closeSync, openSync, writeFileSync } from "node:fs";
import type { Census } from "../../core/contract.ts";
import { figure } from "../../core/wording.ts";
import { makeFolderFor, onFile } from "../../files/disk.ts";

const LONGEST_WAIT_MS = 100;

/** Streams one row per tick and species. Only whole rows reach the disk, and none waits long. */
export class CensusCsv {
  private readonly file: number;
  private waiting = "";
  private flushedAt = -Infinity;

  constructor(private readonly path: string) {
    makeFolderFor(path);
    this.file = onFile(path, "write", () => openSync(path, "w"));
  }

  addHeader({ total }: Census): void {
    this.addRow(["tick", "species", ...Object.keys(total)]);
  }

  addTick(tick: number, { groups }: Census): void {
    for (const [species, figures] of Object.entries(groups)) {
      this.addRow([String(tick), species, ...Object.values(figures).map(figure)]);
    }
  }

  close(): void {
    try {
      this.flush();
    } finally {
      closeSync(this.file);
    }
  }

  private addRow(cells: readonly string[]): void {
    this.waiting += `${cells.map(escaped).join(",")}\n`;
    if (performance.now() - this.flushedAt > LONGEST_WAIT_MS) this.flush();
  }

  private flush(): void {
    const rows = this.waiting;
    this.waiting = "";
    this.flushedAt = performance.now();
    onFile(this.path, "write", () => writeFileSync(this.file, rows));
  }
}

function escaped(cell: string): string {
  return /[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
