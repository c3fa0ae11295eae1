// Finds the one file that plays, in a folder as somebody handed it in.
import { existsSync, readdirSync, type Dirent } from "node:fs";
import { extname, join, posix } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { firstFew, printableLine } from "../../../core/wording.ts";
import { onFile, readStart } from "../../../files/disk.ts";
import { isLeagueFolder } from "../../../files/league-folder.ts";
import { MAX_FROZEN_FILES, MEGABYTE } from "../options.ts";
import { isClutter } from "./clutter.ts";
import { isManifest, languageOf } from "./languages.ts";

const MOST_NAMED = 8;
const HOLDS_NO_SOURCE = ["node_modules", "site-packages"];
const WHAT_TO_GIVE =
  "Give it a bot.ts, a bot.js, a bot.py, a Bot.java or a bot.yaml with a run command.";

const HINTS: [RegExp, string][] = [
  [/\.(rar|7z|tar|tgz|gz|xz)$/i, "Of all archives, only a zip can be opened."],
  [/\.(py|[jt]s|java|ya?ml)\.(txt|rtf|docx?)$/i, "Save the file as plain text, with one ending."],
  [/\.ipynb$/i, "A notebook cannot play: export it as bot.py."],
  [/\.(class|exe|pyc)$/i, "Hand in the source, and not only what was compiled from it."],
];

/** Its path from `folder`: a manifest, a program's main file, or a zip that must hold one. */
export function findMain(folder: string, shownAs: string): string {
  const files = filesIn(folder, shownAs);
  const readings = [
    () => outermost(files.filter((path) => precedenceOf(path) < Infinity)),
    () => files.filter((path) => isProgram(folder, path)),
    () => files.filter((path) => /\.zip$/i.test(path)),
    () => files.filter((path) => languageOf(path)),
  ];
  for (const reading of readings) {
    const found = withoutCompiled(reading());
    if (found.length === 1) return found[0];
    if (found.length === 0) continue;
    throw new InputError(
      `${shownAs}: it is not clear which is the bot: ${listOf(found)}. ` +
        "Keep only one, or put a bot.yaml at the top that says what to run.",
    );
  }
  throw new InputError(`${shownAs}: this holds no bot. ${describe(files)} ${WHAT_TO_GIVE}`);
}

/** Links are never followed. */
function filesIn(root: string, shownAs: string): string[] {
  const files: string[] = [];
  const folders = [""];
  // The list grows as it is read.
  for (const folder of folders) {
    const list = (): Dirent[] => readdirSync(join(root, folder), { withFileTypes: true });
    for (const item of onFile(join(shownAs, folder), "read", list)) {
      const path = posix.join(folder, item.name);
      if (isClutter(item.name)) continue;
      if (item.isFile()) files.push(path);
      else if (item.isDirectory() && !isToolsFolder(root, path)) folders.push(path);
    }
    if (files.length + folders.length <= MAX_FROZEN_FILES) continue;
    throw new InputError(
      `${shownAs}: this has no bot at its top, and more than ${MAX_FROZEN_FILES} files to search. ${WHAT_TO_GIVE}`,
    );
  }
  return files.sort();
}

function isToolsFolder(root: string, path: string): boolean {
  const holds = (name: string): boolean => existsSync(join(root, path, name));
  return (
    HOLDS_NO_SOURCE.includes(posix.basename(path)) ||
    ["pyvenv.cfg", "CACHEDIR.TAG"].some(holds) ||
    isLeagueFolder(join(root, path))
  );
}

/** The lower, the more plainly its name says that it is the bot. */
function precedenceOf(path: string): number {
  if (isManifest(path)) return 0;
  const stem = posix.parse(path).name.toLowerCase();
  const place = ["bot", "main", "__main__"].indexOf(stem);
  return place >= 0 && languageOf(path) ? 1 + place : Infinity;
}

/** Leaves out any that has a better one beside it, or any other in a folder above it. */
function outermost(paths: string[]): string[] {
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
  const best = new Map<string, number>();
  for (const path of paths)
    best.set(folderOf(path), Math.min(precedenceOf(path), best.get(folderOf(path)) ?? Infinity));
  const hasOneAbove = (folder: string): boolean =>
    folder !== "" && [folderOf(folder.slice(0, -1))].some((up) => best.has(up) || hasOneAbove(up));
  return paths.filter(
    (path) => precedenceOf(path) === best.get(folderOf(path)) && !hasOneAbove(folderOf(path)),
  );
}

function isProgram(folder: string, path: string): boolean {
  const mark = languageOf(path)?.entryPoint;
  const file = join(folder, path);
  const head = (): string => onFile(file, "read", () => readStart(file, MEGABYTE)).toString();
  return mark !== undefined && mark.test(head());
}

/** bot.js is what became of bot.ts. */
function withoutCompiled(paths: string[]): string[] {
  const names = new Set(paths.map((path) => posix.basename(path)));
  return paths.filter(
    (path) => extname(path) !== ".js" || !names.has(`${posix.parse(path).name}.ts`),
  );
}

function describe(files: string[]): string {
  if (files.length === 0) return "It is empty.";
  const hints = HINTS.filter(([name]) => files.some((path) => name.test(path)));
  return [`It has ${listOf(files)}.`, ...hints.map(([, hint]) => hint)].join(" ");
}

function listOf(paths: string[]): string {
  return firstFew(paths.map(printableLine), MOST_NAMED);
}
