// Tells from what was written which kind of bot it is.
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { onFile } from "../../files/disk.ts";
import type { Frozen } from "../entrant.ts";
import { freezeSourceFile, freezeSources } from "./entries/compiled.ts";
import { findMain } from "./entries/find.ts";
import { isManifest, languageOf } from "./entries/languages.ts";
import { MAIN_FILES, MANIFESTS } from "./layout.ts";
import type { BotOptions } from "./options.ts";
import { namingWord } from "./process/command.ts";
import {
  freezeCommand,
  freezePythonFile,
  freezePythonFolder,
  freezeManifest,
} from "./process/freeze.ts";
import { freezeScript } from "./script/freeze.ts";
import { requireFrozenCopy } from "./travel.ts";

type Nameless = Omit<Frozen<unknown>, "name">;

interface Context {
  sandbox: boolean;
  /** How many zips lie around it. */
  zips: number;
  isAmongRivals: boolean;
}

const SCRIPT = /\.[cm]?[jt]s$/i;
const ZIP = /\.zip$/i;
/** A course's site may put the zip that it was given into one of its own. */
const MOST_ZIPS = 2;

/** Takes a file, a folder, a zip or `cmd:…`. A relative path starts at `folder`. */
export async function freezeBot(
  source: string,
  folder: string,
  { sandbox = false, isAmongRivals = false }: BotOptions & { isAmongRivals?: boolean },
): Promise<Frozen<unknown>> {
  const frozen = await freeze(source, folder, { sandbox, zips: 0, isAmongRivals });
  if (sandbox) requireFrozenCopy({ ...frozen, source });
  return frozen;
}

async function freeze(source: string, folder: string, context: Context): Promise<Frozen<unknown>> {
  if (/^cmd:/i.test(source)) {
    const line = source.slice("cmd:".length).trim();
    return { name: parse(namingWord(line)).name, ...freezeCommand(line, resolve(folder)) };
  }
  const path = resolve(folder, source);
  if (onFile(source, "read", () => statSync(path)).isDirectory())
    return { name: basename(path), ...(await freezeFolder(path, source, context)) };
  if (MANIFESTS.includes(basename(path)))
    return { name: basename(dirname(path)), ...(await freezeManifest(path, dirname(source))) };
  return { name: parse(path).name, ...(await freezeFile(path, source, context)) };
}

async function freezeFile(file: string, source: string, context: Context): Promise<Nameless> {
  const { sandbox } = context;
  const within = context.isAmongRivals ? file : undefined;
  if (SCRIPT.test(file)) return freezeScript(file, source, { sandbox, within });
  if (ZIP.test(file)) return freezeZip(file, source, context);
  if (/\.wasm$/i.test(file)) return (await import("./wasm/freeze.ts")).freezeWasm(file, source);
  if (/\.py$/i.test(file)) return freezePythonFile(file, source, sandbox);
  if (languageOf(file)) return freezeSourceFile(file, source);
  throw new InputError(
    `${source}: a bot's file ends in .ts, .js, .py, .java, .jar, .c, .cpp, .rs, .go, .wasm or .zip. ` +
      'Put any other program in a folder with a bot.yaml that says how to run it, or run it as "cmd:<command line>".',
  );
}

async function freezeZip(file: string, source: string, context: Context): Promise<Nameless> {
  if (context.zips === MOST_ZIPS)
    throw new InputError(`${source}: this is a zip in a zip in a zip. Zip the bot only once.`);
  const { freezeZipped } = await import("./entries/zipped.ts");
  const inside = { ...context, zips: context.zips + 1 };
  return freezeZipped(file, source, (folder) => freezeFolder(folder, source, inside));
}

async function freezeFolder(folder: string, source: string, context: Context): Promise<Nameless> {
  const main = usualMain(folder, source) ?? findMain(folder, source);
  const [file, shownAs] = [join(folder, main), join(source, main)];
  const shownHome = dirname(main) === "." ? source : dirname(shownAs);
  if (isManifest(main)) return freezeManifest(file, shownHome);
  if (ZIP.test(main)) return freezeZip(file, shownAs, context);
  switch (languageOf(main)?.name) {
    case "script":
      return freezeScript(file, shownAs, { sandbox: context.sandbox, within: folder });
    case "python":
      return freezePythonFolder(dirname(file), shownHome, basename(main));
    case "wasm":
      return freezeFile(file, shownAs, context);
    default:
      return freezeSources(folder, main, source);
  }
}

/** The file that plays, in a folder that is laid out as the manual asks. */
function usualMain(folder: string, source: string): string | undefined {
  const found = [...MANIFESTS, ...MAIN_FILES].filter((name) => existsSync(join(folder, name)));
  const main = found.at(0);
  if (main === undefined || !SCRIPT.test(main) || !found.includes("bot.py")) return main;
  throw new InputError(
    `${source}: this folder holds both ${main} and bot.py. Name the file that should play, or remove the other.`,
  );
}
