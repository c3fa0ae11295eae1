import { existsSync } from "node:fs";
import { basename, dirname, parse, resolve, sep } from "node:path";
import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import { splitParams } from "./params.ts";
import { plainName } from "./plain-name.ts";

interface Named {
  player: string;
  name?: string;
  folder?: string;
  where?: string;
}

/** A path, a command or a model may hold `=` too, but only after a `/`, `\` or `:`. */
const NAMED = /^([^=/\\:]+)=(.*)$/s;
const ENDS_IN_A_KEY = /,\s*[\p{L}\p{N}_.-]+\s*$/u;
const MAIN_FILE = /^(?!cmd:|llm:)(.*[\\/])?bot\.\w+$/is;
const MAIN_NAME = /^bot(?=,|$)/i;

/** `bot.ts,caution=0.8` has a parameter, but in `rush,v2=./bot.ts` a name comes before a player. */
export function splitName<Spec extends Named>(spec: Spec, builtIns: readonly string[] = []): Spec {
  const [, name, rest = ""] = NAMED.exec(spec.player) ?? [];
  const player = rest.trim();
  if (!name) return spec;
  if (ENDS_IN_A_KEY.test(name) && !readsAsPlayer(player, spec.folder, builtIns)) return spec;
  return { ...spec, name: spec.name ?? name.trim(), player };
}

/** A name that the user gave stands. Any other that is taken gets a number: bot, bot-2, bot-3. */
export function distinctNames(specs: readonly Named[], wanted: readonly string[]): string[] {
  const taken = new Set<string>();
  const given = specs.map((spec) => givenName(spec, taken));
  const paths = specs.map(pathOf);
  const preferred = byPathWhereAlike(paths, byFolderWhereAlike(paths, wanted));
  return given.map((name, i) => {
    if (name !== undefined) return name;
    const plain = plainName(preferred[i]) || "bot";
    let free = plain;
    for (let copy = 2; taken.has(free); copy++) free = `${plain}-${copy}`;
    taken.add(free);
    return free;
  });
}

function readsAsPlayer(written: string, folder = ".", builtIns: readonly string[]): boolean {
  const [first] = written.split(",");
  return (
    /^(cmd|llm)(:|$)|^human$/i.test(first) ||
    builtIns.some((name) => name.toLowerCase() === first.toLowerCase()) ||
    (first !== "" && [first, written].some((path) => existsSync(resolve(folder, path))))
  );
}

function givenName({ name, where }: Named, taken: Set<string>): string | undefined {
  if (name === undefined) return undefined;
  const refuse = (cause: string): InputError =>
    new InputError(where ? `${where}: ${cause}` : cause);
  if (/\p{Cc}/u.test(name))
    throw refuse(`the name ${quote(name)} has a line break or a control character. Remove it.`);
  const plain = plainName(name);
  if (plain === "" && name !== "") throw refuse("a player's name has nothing that can be seen.");
  if (taken.has(plain))
    throw refuse(`two players are named ${quote(plain)}. Give each its own name.`);
  taken.add(plain);
  return plain;
}

interface Path {
  written: string;
  absolute: string;
}

/** Only for a bot that is to be named after its file or folder. */
function pathOf({ player, name, folder = "." }: Named): Path | undefined {
  if (name !== undefined) return undefined;
  const written = splitParams(player, folder).player;
  const absolute = resolve(folder, written);
  return existsSync(absolute) ? { written, absolute } : undefined;
}

/** In a field of red/bot.py and blue/bot.ts, only the folders tell the players apart. */
function byFolderWhereAlike(paths: (Path | undefined)[], wanted: readonly string[]): string[] {
  const folders = paths.map((path) =>
    path && MAIN_FILE.test(path.written) ? basename(dirname(path.written)) : undefined,
  );
  const areAlike = new Set(folders.filter(Boolean)).size > 1;
  return folders.map((folder, i) =>
    areAlike && folder && !/^\.+$/.test(folder)
      ? wanted[i].replace(MAIN_NAME, () => folder)
      : wanted[i],
  );
}

/** alice/submission and bob/submission keep as much of their paths as tells them apart. */
function byPathWhereAlike(paths: (Path | undefined)[], wanted: string[]): string[] {
  const keys = wanted.map((name) => plainName(name).normalize());
  return wanted.map((name, i) => {
    const own = paths[i]?.absolute;
    if (own === undefined) return name;
    const alike = paths.flatMap((path, j) => (path && keys[j] === keys[i] ? path.absolute : []));
    const [file, ...folders] = stepsOf(own);
    const levels = tellingLevels(alike.map((path) => stepsOf(path).slice(1)));
    const isBesideAlike = alike.some((path) => path !== own && dirname(path) === dirname(own));
    const last = isBesideAlike ? name.replace(parse(file).name, () => file) : name;
    return [...levels.flatMap((level) => folders.at(level) ?? []).reverse(), last].join("/");
  });
}

/** From the last step to the first. */
function stepsOf(path: string): string[] {
  return path.split(sep).filter(Boolean).reverse();
}

/** The levels, from the nearest, each of which parts some paths that the nearer ones do not. */
function tellingLevels(paths: string[][]): number[] {
  const count = (levels: number[]): number =>
    new Set(paths.map((steps) => levels.map((level) => steps[level]).join("/"))).size;
  const levels: number[] = [];
  const deepest = Math.max(...paths.map(({ length }) => length));
  for (let level = 0; level < deepest; level++)
    if (count([...levels, level]) > count(levels)) levels.push(level);
  return levels;
}
