// Outside the sandbox a bot may write to its folder. No other match may ever see what it wrote.
import { lstatSync, lutimesSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { onFile } from "../../../files/disk.ts";
import { removeFolder, type Reaper } from "../child/reaper.ts";

/** A file's time is coarse, so a write soon after the copy was made might not change it. */
const BACKDATE_SECONDS = 2;

/** A bot's folder, with a folder for temporary files beside it. */
export class WorkingCopy {
  readonly folder: string;
  readonly temporary: string;
  private listing: string | undefined;

  constructor(readonly root: string) {
    this.folder = join(root, "bot");
    this.temporary = join(root, "tmp");
  }

  fill(write: (folder: string) => void): this {
    onFile(this.root, "write", () => {
      for (const path of [this.folder, this.temporary]) mkdirSync(path, { recursive: true });
      write(this.folder);
    });
    return this;
  }

  /** Notes its present state as the one from which a match may start. */
  seal(): this {
    for (const path of pathsIn(this.root)) {
      const { atimeMs, mtimeMs } = lstatSync(path);
      lutimesSync(path, atimeMs / 1000, mtimeMs / 1000 - BACKDATE_SECONDS);
    }
    this.listing = listingOf(this.root);
    return this;
  }

  isUntouched(): boolean {
    try {
      return listingOf(this.root) === this.listing;
    } catch {
      // The bot has locked or removed a part of it.
      return false;
    }
  }
}

/** Gives each match a copy to itself. One that the last match left as it was is not made again. */
export class WorkingCopies {
  private readonly all: WorkingCopy[];
  private readonly idle: WorkingCopy[];

  constructor(
    first: WorkingCopy,
    private readonly write: (folder: string) => void,
    private readonly reaper: Reaper,
  ) {
    this.all = [first.seal()];
    this.idle = [first];
  }

  get folders(): string[] {
    return this.all.map(({ folder }) => folder);
  }

  take(): WorkingCopy {
    const used = this.idle.pop();
    if (used?.isUntouched()) return used;
    // A build may have written its folder's path into what it made, so that path is used again.
    const copy = used && removeFolder(used.root) ? used : this.add();
    return copy.fill(this.write).seal();
  }

  giveBack(copy: WorkingCopy): void {
    this.idle.push(copy);
  }

  remove(): void {
    for (const { root } of this.all) removeFolder(root);
  }

  private add(): WorkingCopy {
    const copy = new WorkingCopy(this.reaper.newFolder());
    this.all.push(copy);
    return copy;
  }
}

function listingOf(root: string): string {
  const entries = pathsIn(root).map((path) => {
    const { ino, size, mtimeMs, ctimeMs } = lstatSync(path);
    return [path, ino, size, mtimeMs, ctimeMs];
  });
  return entries.join("\n");
}

/** Links are listed and not followed. */
function pathsIn(folder: string): string[] {
  const inside = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? pathsIn(path) : path;
  });
  return [folder, ...inside];
}
