import { accessSync, appendFileSync, constants, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { makeFolder, onFile, writeAtomically } from "../../files/disk.ts";
import {
  DATABASE_FILE,
  REPLAY_FOLDER,
  REPORT_FILE,
  SUMMARY_FILE,
  TABLE_FILE,
} from "../../files/league-folder.ts";
import type { Plan } from "../plan.ts";
import { LOCK_FILE, lockFolder } from "./lock.ts";
import { Registry } from "./registry.ts";
import { Store } from "./store.ts";

const REPORTS = [SUMMARY_FILE, TABLE_FILE, REPORT_FILE];

/** A league's folder, which this run has to itself. Without a path, nothing is kept. */
export class Folder {
  readonly store: Store;
  private readonly unlock: (() => void) | undefined;

  constructor(readonly path: string | undefined) {
    if (path !== undefined) prepare(path);
    this.unlock = path === undefined ? undefined : lockFolder(path);
    try {
      this.store = new Store(path === undefined ? undefined : join(path, DATABASE_FILE));
    } catch (error) {
      this.unlock?.();
      throw error;
    }
  }

  /** Needs no draft: the match is stored only afterwards, so a torn file is written again. */
  writeReplay(name: string, gzipped: Uint8Array): void {
    this.onPath(name, (path) => writeFileSync(path, gzipped));
  }

  makeReplayFolder(): void {
    this.onPath(REPLAY_FOLDER, makeFolder);
  }

  writeReport(name: string, content: string): void {
    this.onPath(name, (path) => writeAtomically(path, content));
  }

  /** Passes each piece on once it is written. */
  *writeTable(name: string, pieces: Iterable<string>): Generator<string> {
    for (const piece of pieces) {
      this.onPath(name, (path) => appendFileSync(path, piece));
      yield piece;
    }
  }

  /** Refuses to go on if a file of one of these names is here, and no run can have written it. */
  requireOwn(tables: readonly string[]): void {
    const seal = this.store.plan() ? this.store.note("seal") : { reports: undefined };
    for (const name of tables.filter((table) => seal && !seal.reports?.[table]))
      this.onPath(name, refuseIfThere);
  }

  /** So that a run which is killed leaves no reports of an older plan. */
  removeReports(tables: readonly string[]): void {
    for (const name of [...REPORTS, ...tables])
      this.onPath(name, (path) => rmSync(path, { force: true }));
  }

  close(): void {
    this.store.close();
    this.unlock?.();
  }

  private onPath(name: string, work: (path: string) => unknown): void {
    if (this.path === undefined) return;
    const path = join(this.path, name);
    onFile(path, "write", () => work(path));
  }
}

/** The plan of the last run in this folder, if there has been one. */
export function planIn(folder: string): Plan | undefined {
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file)) return undefined;
  const registry = new Registry(file);
  try {
    return registry.plan();
  } finally {
    registry.close();
  }
}

function prepare(folder: string): void {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (!has(DATABASE_FILE)) for (const name of REPORTS) refuseIfThere(join(folder, name));
  onFile(folder, "write", () => makeFolder(folder));
  // Found now, since a run removes the old reports before it writes anything else.
  for (const name of [".", LOCK_FILE, DATABASE_FILE, REPLAY_FOLDER].filter(has)) {
    const path = join(folder, name);
    onFile(path, "write", () => accessSync(path, constants.W_OK));
  }
}

function refuseIfThere(file: string): void {
  if (!existsSync(file)) return;
  throw new InputError(
    `${file}: the results would replace this file. Move it, or choose another --out folder.`,
  );
}
