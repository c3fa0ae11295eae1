// A folder with one entry in each of its files and folders.
import { readdirSync, statSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { onFile } from "../../files/disk.ts";
import { isLeagueFolder } from "../../files/league-folder.ts";
import { isClutter } from "../../players/bots/entries/clutter.ts";
import type { PlayerSpec } from "../../players/load.ts";
import { plainName } from "../../players/plain-name.ts";

/** The organiser's own files. Anything else may be somebody's entry, and so must not go unreported. */
const ORGANISERS = /^(readme(\..*)?|node_modules|package(-lock)?\.json|.*\.(csv|xlsx|ya?ml))$/i;

/** Each is named after its file or folder. `out` is where the results go, which may be in there. */
export function entriesIn(folder: string, out?: string): PlayerSpec[] {
  if (onFile(folder, "read", () => statSync(folder)).isFile())
    throw new InputError(`${folder}: --entries takes a folder. If this is a zip, unpack it first.`);
  const isEntry = (name: string): boolean =>
    !isClutter(name) &&
    !ORGANISERS.test(name) &&
    !isLeagueFolder(join(folder, name)) &&
    (out === undefined || resolve(out) !== resolve(folder, name));
  const files = onFile(folder, "read", () => readdirSync(folder).filter(isEntry).sort());
  if (files.length === 0) throw new InputError(`${folder}: this folder holds no entries.`);
  const stems = files.map((file) => stemOf(folder, file));
  const taken = new Set<string>();
  return files.map((file, i) => {
    const isShared = stems.indexOf(stems[i]) !== stems.lastIndexOf(stems[i]);
    const wanted = nameOf(isShared ? file : stems[i]);
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted}-${copy}`;
    taken.add(name);
    return { name, player: asPath(join(folder, file)), isAmongRivals: true };
  });
}

function stemOf(folder: string, file: string): string {
  const isFolder = statSync(join(folder, file), { throwIfNoEntry: false })?.isDirectory();
  return nameOf(isFolder ? file : parse(file).name);
}

function nameOf(text: string): string {
  return plainName(text).normalize() || "entry";
}

/** So that no entry's name is read as a built-in bot, a command or `name=player`. */
function asPath(path: string): string {
  return /^[^=:/\\]*[/\\]|^[a-z]:\\/i.test(path) ? path : `./${path}`;
}
